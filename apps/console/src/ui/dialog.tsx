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

type Opener = Pick<ButtonProps, 'look' | 'icon' | 'label' | 'needs'> & { text?: string };

/** A button that opens a `FormDialog`, whose fields are the children. */
export function FormButton(props: Opener & Omit<Props, 'onClose'> & Omit<FormProps, 'needs'>) {
  const { look, icon, label, needs, text, ...dialog } = props;
  return (
    <DialogButton
      {...{ look, icon, label, needs }}
      dialog={(close) => <FormDialog {...dialog} onClose={close} />}
    >
      {text}
    </DialogButton>
  );
}

interface ConfirmProps extends Opener {
  text: string;
  question: string;
  /** The button's own text by default. */
  answer?: string;
  act: () => Promise<unknown>;
  /** The consequence. */
  children: string;
}

/** For what cannot be undone. */
export const ConfirmButton = ({ question, answer, act, children, ...button }: ConfirmProps) => (
  <FormButton {...button} title={question} submitLabel={answer ?? button.text} isDangerous onSubmit={act}>
    <p>{children}</p>
  </FormButton>
);
