import { APP_NOT_SEEN, hasEnded, type ScanDetail } from '@sortie/contracts';
import { useState } from 'react';
import { api, useApi } from '../api/client';
import { Callout } from '../ui/callout';
import { FormButton } from '../ui/dialog';
import { TextField } from '../ui/fields';
import type { FormValues } from '../ui/form-values';

/** How many of each kind of change are looked through for the reason. */
const CHANGES_READ = 500;

/** Whether a finding went without a retest because its app was not seen. Most scans need only their counts read. */
function useIsReason(scanId: string, enabled: boolean): boolean {
  const counts = useApi(api.findings.listChanges, { scanId, limit: 0 }, { enabled }).data?.counts;
  const limit = Math.min(counts?.notRetested ?? 0, CHANGES_READ);
  const changes = useApi(api.findings.listChanges, { scanId, limit }, { enabled: limit > 0 }).data;
  return changes?.notRetested.some(({ reason }) => reason?.code === APP_NOT_SEEN) ?? false;
}

/** The ways out of a scan that did not recognise the app. For any other scan, nothing. */
export function ConfirmApp({ scan }: { scan: ScanDetail }) {
  const [confirmedId, setConfirmedId] = useState<string>();
  const isWarned = scan.warnings.some(({ code }) => code === APP_NOT_SEEN);
  const isReason = useIsReason(scan.id, scan.status === 'completed' && !isWarned);
  if (!hasEnded(scan.status) || !(isWarned || isReason)) return null;

  if (confirmedId === scan.id)
    return <Callout>Confirmed. Nothing is verified or closed yet: scan or retest again for that.</Callout>;

  async function confirm(values: FormValues): Promise<void> {
    await api.findings.confirmApp({ scanId: scan.id, note: values.optional('note') });
    setConfirmedId(scan.id);
  }

  return (
    <Callout
      action={
        <FormButton
          needs="triage"
          text="Confirm the app"
          title="Is this your app?"
          submitLabel="Confirm"
          onSubmit={confirm}
        >
          <p>
            Later scans will take what this scan saw for your app. Do not confirm a block page or a
            maintenance notice: whatever it hides could then pass for fixed.
          </p>
          <p>This verifies and closes nothing by itself. The next scan or retest does.</p>
          <TextField
            name="note"
            label="Note"
            hint="Optional. It is kept in the findings’ history."
            maxLength={2000}
            spellCheck
          />
        </FormButton>
      }
    >
      If the app was rewritten, confirm that this scan saw it. Or open a finding, and record your own retest.
    </Callout>
  );
}
