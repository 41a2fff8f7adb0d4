import { DEFAULT_NETWORK, type TargetDetail } from '@sortie/contracts';
import { Plus } from 'lucide-react';
import { useNavigate } from 'react-router';
import { api } from '../api/client';
import { Dialog, DialogButton } from '../ui/dialog';
import { TextField } from '../ui/fields';
import { Form } from '../ui/form';
import type { FormValues } from '../ui/form-values';

interface Props {
  onAdded: (target: TargetDetail) => unknown;
  onCancel?: () => void;
}

export function AddTargetForm({ onAdded, onCancel }: Props) {
  async function add(values: FormValues): Promise<void> {
    const { target } = await api.targets.create({
      domain: values.text('domain'),
      network: values.optional('network'),
    });
    await onAdded(target);
  }

  return (
    <Form submitLabel="Add the target" needs="manage" onSubmit={add} onCancel={onCancel}>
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
          <AddTargetForm onAdded={({ id }) => navigate(`/targets/${id}`)} onCancel={close} />
        </Dialog>
      )}
    >
      Add a target
    </DialogButton>
  );
}
