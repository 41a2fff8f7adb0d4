import './button.css';
import type { Scope } from '@sortie/contracts';
import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import { useAction } from '../api/use-action';
import { useCan } from '../session/session';

export interface ButtonProps extends ComponentProps<'button'> {
  look?: 'primary' | 'danger' | 'quiet';
  icon?: LucideIcon;
  /** The name of a button that shows only its icon. */
  label?: string;
  needs?: Scope;
  isBusy?: boolean;
}

export function Button({ look, icon, label, needs, isBusy, onClick, children, ...rest }: ButtonProps) {
  const isAllowed = useCan(needs);
  const Icon = isBusy ? LoaderCircle : icon;
  return (
    <button
      type="button"
      className="button"
      data-look={look}
      aria-label={label}
      title={label}
      // Not `disabled`, which would drop the keyboard's focus.
      aria-disabled={isBusy}
      onClick={isBusy ? (event) => event.preventDefault() : onClick}
      {...rest}
      {...(needs && !isAllowed && { disabled: true, title: `This needs a key with the ${needs} scope.` })}
    >
      {Icon && <Icon className={isBusy ? 'spinning' : undefined} />}
      {children}
    </button>
  );
}

/** A button that is busy for as long as `act` takes, and then says how it went. */
export function ActionButton({ act, ...rest }: ButtonProps & { act: () => Promise<unknown> }) {
  const { mutate, isPending } = useAction(act);
  return <Button {...rest} isBusy={isPending} onClick={() => mutate()} />;
}
