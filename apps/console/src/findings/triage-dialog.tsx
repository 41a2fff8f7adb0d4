import { isDismissed, type UserStatus } from '@sortie/contracts';
import { type Closable, FormDialog } from '../ui/dialog';
import { DateField, TextField } from '../ui/fields';
import { amount } from '../ui/format';
import { type FormValues, toLocalDay } from '../ui/form-values';
import { changeFindings } from './change-findings';
import { STATUSES } from './statuses';

export interface TriageRequest {
  ids: string[];
  status: UserStatus;
  /** When the acceptance of the one finding ends, where that is known. */
  acceptedUntil?: string | null;
  onDone?: () => void;
}

export function TriageDialog({ ids, status, acceptedUntil, onDone, onClose }: TriageRequest & Closable) {
  const shownDay = toLocalDay(acceptedUntil);
  const { verb } = STATUSES[status];

  function submit(values: FormValues) {
    const triage = {
      userStatus: status,
      note: values.optional('note'),
      // If the field was not changed, each finding keeps its own expiry.
      ...(status === 'accepted_risk' &&
        values.optional('acceptedUntil') !== shownDay && {
          acceptedUntil: values.timestamp('acceptedUntil') ?? null,
        }),
    };
    return changeFindings(ids, triage, onDone);
  }

  return (
    <FormDialog
      title={`${verb}: ${amount(ids.length, 'finding')}`}
      submitLabel={verb}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextField
        name="note"
        label={isDismissed(status) ? 'Reason' : 'Note'}
        hint="Optional. It is kept in the history."
        maxLength={2000}
        spellCheck
      />
      {status === 'accepted_risk' && (
        <DateField
          name="acceptedUntil"
          label="Accept until"
          defaultValue={shownDay}
          hint={`It reopens after this day. Leave it empty to accept it for good${acceptedUntil === undefined ? ', or to keep an end that it has already' : ''}.`}
        />
      )}
      {status === 'fixed' && (
        <p className="muted">This is your word, not proof. A scan verifies a fix, or reopens the finding.</p>
      )}
    </FormDialog>
  );
}
