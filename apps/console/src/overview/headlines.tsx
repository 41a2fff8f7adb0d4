import type { ComplianceOverview, FindingsSummary } from '@sortie/contracts';
import { numeral, totalOf } from '@sortie/domain';
import { asSetAside } from '../compliance/scores';
import { useOverview } from '../compliance/use-overview';
import { Figure, Figures } from '../ui/card';
import { amount, percent } from '../ui/format';

const UNKNOWN = '–';

const noteOn = ({ coverage, setAside }: ComplianceOverview): string =>
  [coverage > 0 ? `At ${percent(coverage)} coverage` : 'Not tested', asSetAside(setAside)]
    .filter(Boolean)
    .join(', ');

export function Headlines({ summary }: { summary: FindingsSummary | undefined }) {
  const posture = useOverview().data;
  const { open, overdue = 0, needsReview = 0 } = summary ?? {};
  const known = (count: number) => (summary ? numeral(count) : UNKNOWN);

  return (
    <Figures>
      <Figure
        label="Open findings"
        value={known(open ? totalOf(open) : 0)}
        note={
          summary?.targets.length ? `On ${amount(summary.targets.length, 'target')}` : 'Across all targets'
        }
        to="/findings"
      />
      <Figure
        label="Critical and high"
        value={known(open ? open.critical + open.high : 0)}
        note={open && `${numeral(open.critical)} critical`}
        to="/findings?severity=critical,high"
      />
      <Figure
        label="Overdue"
        value={known(overdue)}
        tone={overdue > 0 && 'bad'}
        note="Past their due date"
        to="/findings?overdue=true"
      />
      {needsReview > 0 && (
        <Figure
          label="Needs review"
          value={known(needsReview)}
          tone="warn"
          note="Worse now, or matched in doubt"
          to="/findings?needsReview=true&status=all"
        />
      )}
      <Figure
        label="Compliance score"
        value={posture?.coverage ? percent(posture.overallScore) : UNKNOWN}
        note={posture && noteOn(posture)}
        to="/compliance"
      />
    </Figures>
  );
}
