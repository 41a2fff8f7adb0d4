import type { ReactNode } from 'react';
import { Button } from './button';
import { Callout } from './callout';
import { Copyable } from './copyable';
import { type Closable, Dialog } from './dialog';

interface Props extends Closable {
  title: string;
  secret: string;
  children: ReactNode;
}

export const SecretDialog = ({ title, secret, onClose, children }: Props) => (
  <Dialog title={title} onClose={onClose}>
    <Copyable text={secret} label="the secret" />
    <Callout tone="warn">It is shown only this once. {children}</Callout>
    <div className="row form-actions">
      <Button look="primary" onClick={onClose}>
        Done
      </Button>
    </div>
  </Dialog>
);
