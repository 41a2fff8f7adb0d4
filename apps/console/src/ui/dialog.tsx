import './dialog.css';
import { X } from 'lucide-react';
import { type ReactNode, useEffect, useId, useLayoutEffect, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { useLocation } from 'react-router';
import { Button, type ButtonProps } from './button';
import { Form, type FormProps } from './form';

export interface Closable {
  onClose: () => void;
}

interface Props extends Closable {
  title: string;
  children: ReactNode;
}

/** Open for as long as it is mounted. The browser traps the focus, and gives it back. */
export function Dialog({ title, onClose, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);

  // It belongs to the page that it opened on, which a link in it or the back button leaves.
  const { key } = useLocation();
  const [openedAt] = useState(key);
  useEffect(() => {
    if (key !== openedAt) onClose();
  });

  return createPortal(
    <dialog
      ref={ref}
      aria-labelledby={id}
      onCancel={(event) => {
        // React passes it up from a dialog within this one, and from a file input.
        if (event.target === event.currentTarget) onClose();
      }}
    >
      <h2 id={id}>{title}</h2>
      <div className="stack">{children}</div>
      {/* Last, so that the focus starts in the first field. */}
      <Button look="quiet" icon={X} label="Close" onClick={onClose} />
    </dialog>,
    document.body,
  );
}

/** It closes once its form has been accepted. */
export const FormDialog = ({ title, onClose, ...form }: Omit<Props, 'children'> & FormProps) => (
  <Dialog title={title} onClose={onClose}>
    <Form {...form} onCancel={onClose} onDone={onClose} />
  </Dialog>
);

export function DialogButton({
  dialog,
  ...button
}: ButtonProps & { dialog: (close: () => void) => ReactNode }) {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" {...button} onClick={() => setIsOpen(true)} />
      {isOpen && dialog(() => setIsOpen(false))}
    </>
  );
}

interface ConfirmProps extends ButtonProps {
  question: string;
  consequence: string;
  confirmLabel: string;
  act: () => Promise<unknown>;
}

/** For what cannot be undone. */
export const ConfirmButton = ({ question, consequence, confirmLabel, act, ...button }: ConfirmProps) => (
  <DialogButton
    {...button}
    dialog={(close) => (
      <FormDialog title={question} submitLabel={confirmLabel} isDangerous onSubmit={act} onClose={close}>
        <p>{consequence}</p>
      </FormDialog>
    )}
  />
);
