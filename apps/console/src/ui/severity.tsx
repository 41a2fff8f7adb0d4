import './severity.css';
import { SEVERITY_NAMES } from '@sortie/contracts';
import { listCounts, numeral, SEVERITIES, type Severity, type SeverityCounts, totalOf } from '@sortie/domain';

export const SEVERITY_OPTIONS = SEVERITIES.map((value) => ({ value, label: SEVERITY_NAMES[value] }));

export const SeverityLabel = ({ severity }: { severity: Severity }) => (
  <span className="severity" data-tone={severity}>
    {SEVERITY_NAMES[severity]}
  </span>
);

/** Each count has its severity's initial, so that colour is never all that tells them apart. */
export function Counts({ counts, none = 'None' }: { counts: SeverityCounts; none?: string }) {
  if (totalOf(counts) === 0) return <span className="muted">{none}</span>;
  return (
    <span className="counts" role="img" aria-label={listCounts(counts)} title={listCounts(counts)}>
      {SEVERITIES.filter((severity) => counts[severity] > 0).map((severity) => (
        <span key={severity} data-tone={severity}>
          <b>{SEVERITY_NAMES[severity][0]}</b>
          {numeral(counts[severity])}
        </span>
      ))}
    </span>
  );
}
