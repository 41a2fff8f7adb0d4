import {
  consolePaths,
  isDismissed,
  type ScanDetail,
  type ScanFinding,
  type UserStatus,
} from '@sortie/contracts';
import { toPlainLine } from '@sortie/domain';
import { useState } from 'react';
import { Link } from 'react-router';
import { api } from '../api/client.js';
import { useAction } from '../api/use-action.js';
import { StatusMenu } from '../findings/status-menu.js';
import { StatusLabel } from '../findings/statuses.js';
import { TriageDialog } from '../findings/triage-dialog.js';
import { cvssOf, WriteUp } from '../findings/write-up.js';
import type { Closable } from '../ui/dialog.js';
import { Facts } from '../ui/facts.js';
import { SeverityLabel } from '../ui/severity.js';
import { Pane } from '../ui/split.js';

/** A finding as this scan reported it, which a later scan may have reworded. */
export function ScanFindingPane({
  scan,
  finding,
  onClose,
}: Closable & { scan: ScanDetail; finding: ScanFinding }) {
  const [dismissal, setDismissal] = useState<UserStatus>();
  const { mutate: setStatus } = useAction((userStatus: UserStatus) =>
    api.findings.setStatus({ scanId: scan.id, findingId: finding.id, userStatus }),
  );

  const actions = (
    <>
      <StatusMenu
        text={<StatusLabel status={finding.userStatus} />}
        hasShortcuts={false}
        onChoose={(status) => (isDismissed(status) ? setDismissal(status) : setStatus(status))}
      />
      {finding.targetFindingId && (
        <Link className="button" to={consolePaths.finding(scan.targetId, finding.targetFindingId)}>
          History and retest
        </Link>
      )}
    </>
  );
  return (
    <Pane label="Finding" actions={actions} onClose={onClose}>
      <div className="stack">
        <h2>{toPlainLine(finding.title)}</h2>
        <Facts
          facts={{
            Severity: <SeverityLabel severity={finding.severity} />,
            Weakness: finding.cweId,
            CVSS: cvssOf(finding),
          }}
        />
        <WriteUp finding={finding} />
      </div>
      {dismissal && (
        <TriageDialog ids={[finding.id]} status={dismissal} onClose={() => setDismissal(undefined)} />
      )}
    </Pane>
  );
}
