import { EARLIER_METHOD_NOTE, type HistoryPoint, SCORING_METHOD, setAsideInWords } from '@sortie/contracts';
import { type PointerEvent, useState } from 'react';
import { dayOf, dateTimeOf, percent } from '../ui/format';
import { Status } from '../ui/tag';
import { ChartFrame } from './chart-frame';

const SERIES = [
  { field: 'coverage', label: 'Coverage', tone: 'neutral' },
  { field: 'overallScore', label: 'Score', tone: 'accent' },
] as const;

interface Props {
  points: HistoryPoint[];
  period: { start: string; end: string };
}

const isEarlier = ({ method }: HistoryPoint): boolean => method < SCORING_METHOD;

/** Steps, since a score holds from one scan to the next. */
export function PostureChart({ points, period }: Props) {
  const [pointedAt, setPointedAt] = useState<HistoryPoint>();
  const shown = pointedAt ?? points.at(-1);
  if (!shown) return null;

  const [start, end] = [Date.parse(period.start), Date.parse(period.end)];
  const xOf = ({ scannedAt }: HistoryPoint) => (100 * (Date.parse(scannedAt) - start)) / (end - start);

  function point({ clientX, currentTarget }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    setPointedAt(points.findLast((each) => xOf(each) <= (100 * (clientX - left)) / width));
  }

  return (
    <>
      <ChartFrame
        description={`Score and coverage after each of ${points.length} scans.`}
        yLabels={['100%', '50%', '0%']}
        xLabels={[start, (start + end) / 2, end].map((time) => dayOf(new Date(time).toISOString()))}
        onLeave={() => setPointedAt(undefined)}
        legend={
          <>
            {SERIES.toReversed().map(({ field, label, tone }) => (
              <Status key={field} tone={tone}>
                {label}{' '}
                <strong>
                  {shown.coverage > 0 || field === 'coverage' ? percent(shown[field]) : 'Not tested'}
                </strong>
              </Status>
            ))}
            <span className="muted">
              {shown.setAside ? setAsideInWords(shown.setAside).join(', ') : `Method ${shown.method}`}
            </span>
            <span className="muted push">{dateTimeOf(shown.scannedAt)}</span>
          </>
        }
      >
        <svg className="steps-chart" viewBox="0 0 100 100" preserveAspectRatio="none" onPointerMove={point}>
          {SERIES.map(({ field, tone }) => {
            const steps = points.flatMap((each, index) => {
              // With nothing tested there is no score, and a line at 0 would say that everything failed.
              if (field === 'overallScore' && each.coverage === 0) return [];
              const next = points[index + 1];
              const start = `M${xOf(each)} ${100 - each[field]}`;
              const rise = next?.method === each.method && next.coverage > 0 ? `V${100 - next[field]}` : '';
              return { start, line: `${start}H${next ? xOf(next) : 100}${rise}`, isFaint: isEarlier(each) };
            });
            const lineOf = (isFaint: boolean) =>
              steps.flatMap((step) => (step.isFaint === isFaint ? step.line : [])).join('');
            return (
              <g key={field} data-tone={tone}>
                <path d={lineOf(true)} opacity={0.35} />
                <path d={lineOf(false)} />
                <path className="dots" d={steps.map(({ start }) => `${start}h0`).join('')} />
              </g>
            );
          })}
        </svg>
      </ChartFrame>
      {points.some(isEarlier) && (
        <p className="muted">Faint lines are of an earlier method. {EARLIER_METHOD_NOTE}</p>
      )}
    </>
  );
}
