import { type RetestOutcome, retestOutcome } from '@sortie/contracts';
import { UserCheck } from 'lucide-react';
import { api } from '../api/client';
import { FormButton } from '../ui/dialog';
import { SelectField, TextAreaField } from '../ui/fields';
import type { FormValues } from '../ui/form-values';

const OUTCOMES: { value: RetestOutcome; label: string }[] = [
  { value: 'fixed', label: 'It is fixed' },
  { value: 'still_present', label: 'It is still present' },
];

export function RecordRetestButton(finding: { targetId: string; id: string }) {
  async function record(values: FormValues): Promise<string> {
    const outcome = retestOutcome.parse(values.text('outcome'));
    await api.findings.recordRetest({ ...finding, outcome, note: values.text('note') });
    return 'Recorded your retest.';
  }

  return (
    <FormButton
      icon={UserCheck}
      needs="triage"
      text="Record your own retest"
      title="Record your own retest"
      submitLabel="Record it"
      onSubmit={record}
    >
      <SelectField name="outcome" label="What you found" options={OUTCOMES} />
      <TextAreaField name="note" label="What you tried, and what happened" maxLength={2000} required />
      <p className="muted">
        It shows under your key’s name, never as verified by a scan. A later scan that finds it reopens it.
      </p>
    </FormButton>
  );
}
