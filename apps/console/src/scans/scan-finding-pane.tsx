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
import { useAction } from '../api/use-action';
import { api } from '../api/client';
import { packageFacts } from '../findings/package-facts';
import { riskFacts } from '../findings/risk';
import { StatusMenu } from '../findings/status-menu';
import { StatusLabel } from '../findings/statuses';
import { TriageDialog } from '../findings/triage-dialog';
import { cvssOf, WriteUp } from '../findings/write-up';
import type { Closable } from '../ui/dialog';
import { Facts } from '../ui/facts';
import { SeverityLabel } from '../ui/severity';
import { Pane } from '../ui/split';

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
            ...packageFacts(finding),
            ...riskFacts(finding),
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
