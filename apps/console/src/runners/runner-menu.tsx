import type { Runner } from '@sortie/contracts';
import { Ban, Ellipsis, KeyRound, Pause, Pencil, Play } from 'lucide-react';
import { useState } from 'react';
import { api } from '../api/client';
import { ActionButton } from '../ui/button';
import { ConfirmButton, FormButton } from '../ui/dialog';
import { TextField } from '../ui/fields';
import { Menu } from '../ui/menu';
import { SecretDialog } from '../ui/secret-dialog';

export function RunnerMenu({ runner: { id, name, drainingSince } }: { runner: Runner }) {
  const [token, setToken] = useState<string>();
  return (
    <>
      <Menu look="quiet" icon={Ellipsis} label={`Manage ${name}`} needs="manage">
        <FormButton
          icon={Pencil}
          text="Rename"
          title="Rename the runner"
          submitLabel="Save"
          onSubmit={(values) => api.runners.update({ id, name: values.text('name') })}
        >
          <TextField name="name" label="Name" defaultValue={name} required />
        </FormButton>
        <ActionButton
          icon={drainingSince ? Play : Pause}
          act={() => api.runners.update({ id, draining: !drainingSince })}
        >
          {drainingSince ? 'Resume' : 'Drain: take no new scans'}
        </ActionButton>
        <ConfirmButton
          icon={KeyRound}
          text="Replace its token"
          question={`Replace the token of ${name}?`}
          answer="Replace it"
          act={async () => setToken((await api.runners.rotateToken({ id })).token)}
        >
          The old one stops working at once, and the runner must be started again with the new one.
        </ConfirmButton>
        <ConfirmButton
          look="danger"
          icon={Ban}
          text="Revoke"
          question={`Revoke ${name}?`}
          act={() => api.runners.revoke({ id })}
        >
          This is for good. Scans that it has started fail, and keep their findings.
        </ConfirmButton>
      </Menu>
      {token && (
        <SecretDialog title={`The new token of ${name}`} secret={token} onClose={() => setToken(undefined)}>
          Give it to the runner as <code>SVC_RUNNER_TOKEN</code>.
        </SecretDialog>
      )}
    </>
  );
}
