import './menu.css';
import { ChevronDown } from 'lucide-react';
import { type MouseEvent, type ReactNode, useId } from 'react';
import { Button, type ButtonProps } from './button';

interface Props extends Omit<ButtonProps, 'children'> {
  text?: ReactNode;
  isActive?: boolean;
  children: ReactNode;
}

/** A button, and the buttons or checkboxes that drop from it. The browser places and dismisses them. */
export function Menu({ text, isActive, children, ...button }: Props) {
  const id = useId();
  return (
    <>
      <Button {...button} popoverTarget={id} data-active={isActive}>
        {text}
        {text && <ChevronDown />}
      </Button>
      <div id={id} className="menu" popover="auto" onClick={closeOnChoice}>
        {children}
      </div>
    </>
  );
}

function closeOnChoice({ target, currentTarget }: MouseEvent<HTMLElement>): void {
  if ((target as Element).closest('button')) currentTarget.hidePopover();
}
