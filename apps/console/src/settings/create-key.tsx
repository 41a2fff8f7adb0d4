import { type ApiKey, type Scope, SCOPES } from '@sortie/contracts';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { api } from '../api/client';
import { FormButton } from '../ui/dialog';
import { ChecksField, DateField, FieldRow, TextField } from '../ui/fields';
import type { FormValues } from '../ui/form-values';
import { dateTimeOf } from '../ui/format';
import { SecretDialog } from '../ui/secret-dialog';

const ALLOWED_BY_SCOPE: Record<Scope, string> = {
  read: 'Findings, reports and exports. Every scope includes it.',
  scan: 'Starting and cancelling scans, and importing.',
  triage: 'Changing and ordering findings, and recording retests.',
  manage: 'Everything, including targets and keys.',
};

const SCOPE_OPTIONS = SCOPES.map((value) => ({
  value,
  label: (
    <>
      {value} <span className="muted">{ALLOWED_BY_SCOPE[value]}</span>
    </>
  ),
}));

export function CreateKeyButton() {
  const [created, setCreated] = useState<{ apiKey: ApiKey; token: string }>();

  async function create(values: FormValues): Promise<void> {
    const reply = await api.apiKeys.create({
      name: values.text('name'),
      scopes: values.someOf('scopes', SCOPES),
      owner: values.optional('owner'),
      expiresAt: values.timestamp('expiresAt'),
    });
    setCreated(reply);
  }

  return (
    <>
      <FormButton
        look="primary"
        icon={Plus}
        text="Create a key"
        title="Create an API key"
        submitLabel="Create"
        onSubmit={create}
      >
        <TextField name="name" label="Name" hint="The audit log and triage history show it." required />
        <ChecksField name="scopes" label="Scopes" options={SCOPE_OPTIONS} chosen={['read']} isList />
        <FieldRow>
          <TextField name="owner" label="Owner (optional)" />
          <DateField name="expiresAt" label="Last day (optional)" hint="No later than your own key’s." />
        </FieldRow>
      </FormButton>
      {created && (
        <SecretDialog title="The new API key" secret={created.token} onClose={() => setCreated(undefined)}>
          Keep it somewhere safe.
          {created.apiKey.expiresAt && ` It works until ${dateTimeOf(created.apiKey.expiresAt)}.`}
        </SecretDialog>
      )}
    </>
  );
}
