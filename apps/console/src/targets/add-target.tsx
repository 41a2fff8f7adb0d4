import { DEFAULT_NETWORK, TARGET_KINDS, type TargetDetail, type TargetKind } from '@sortie/contracts';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { api } from '../api/client';
import { Dialog, DialogButton } from '../ui/dialog';
import { SelectField, TextField } from '../ui/fields';
import { Form } from '../ui/form';
import type { FormValues } from '../ui/form-values';
import { KIND_LABELS } from './use-targets';

interface Props {
  onAdded: (target: TargetDetail) => unknown;
  onCancel?: () => void;
  /** Also offers the kinds that have nothing to scan. */
  hasKinds?: boolean;
}

export function AddTargetForm({ onAdded, onCancel, hasKinds }: Props) {
  const [kind, setKind] = useState<TargetKind>('web');

  async function add(values: FormValues): Promise<void> {
    const { target } = await api.targets.create({
      kind,
      domain: values.text('domain'),
      network: values.optional('network'),
    });
    await onAdded(target);
  }

  return (
    <Form submitLabel="Add the target" needs="manage" onSubmit={add} onCancel={onCancel}>
      {hasKinds && (
        <SelectField
          name="kind"
          label="Kind"
          options={TARGET_KINDS.map((value) => ({ value, label: KIND_LABELS[value] }))}
          value={kind}
          onChange={({ target }) => setKind(target.value as TargetKind)}
        />
      )}
      {kind === 'web' ? (
        <>
          <TextField
            name="domain"
            label="Address"
            placeholder="localhost:3000 or https://staging.example.com"
            hint="Add only applications that you are allowed to test."
            required
          />
          <TextField
            name="network"
            label="Network"
            defaultValue={DEFAULT_NETWORK}
            hint="Only the runners of this network scan it. Any name will do."
          />
        </>
      ) : (
        <TextField
          name="domain"
          label="Name"
          placeholder="acme/shop"
          hint="It has nothing to scan. Import other scanners’ files into it."
          required
        />
      )}
    </Form>
  );
}

export function AddTargetButton() {
  const navigate = useNavigate();
  return (
    <DialogButton
      look="primary"
      icon={Plus}
      needs="manage"
      dialog={(close) => (
        <Dialog title="Add a target" onClose={close}>
          <AddTargetForm onAdded={({ id }) => navigate(`/targets/${id}`)} onCancel={close} hasKinds />
        </Dialog>
      )}
    >
      Add a target
    </DialogButton>
  );
}
