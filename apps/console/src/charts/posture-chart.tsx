import type { HistoryPoint } from '@sortie/contracts';
import { type PointerEvent, useState } from 'react';
import { dayOf, momentOf, percent } from '../ui/format.js';
import { Status } from '../ui/tag.js';
import { ChartFrame } from './chart-frame.js';

const SERIES = [
  { field: 'coverage', label: 'Coverage', tone: 'neutral' },
  { field: 'overallScore', label: 'Score', tone: 'accent' },
] as const;

interface Props {
  points: HistoryPoint[];
  period: { start: string; end: string };
}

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
    <ChartFrame
      description={`Score and coverage after each of ${points.length} scans.`}
      yLabels={['100%', '50%', '0%']}
      xLabels={[start, (start + end) / 2, end].map((time) => dayOf(new Date(time).toISOString()))}
      onLeave={() => setPointedAt(undefined)}
      legend={
        <>
          {SERIES.toReversed().map(({ field, label, tone }) => (
            <Status key={field} tone={tone}>
              {label} <strong>{percent(shown[field])}</strong>
            </Status>
          ))}
          <span className="muted push">{momentOf(shown.scannedAt)}</span>
        </>
      }
    >
      <svg className="steps-chart" viewBox="0 0 100 100" preserveAspectRatio="none" onPointerMove={point}>
        {SERIES.map(({ field, tone }) => {
          const corners = points.map((each) => ({ x: xOf(each), y: 100 - each[field] }));
          const line = corners.map(({ x, y }, index) => (index === 0 ? `M${x} ${y}` : `H${x}V${y}`)).join('');
          return (
            <g key={field} data-tone={tone}>
              <path d={`${line}H100`} />
              <path className="dots" d={corners.map(({ x, y }) => `M${x} ${y}h0`).join('')} />
            </g>
          );
        })}
      </svg>
    </ChartFrame>
  );
}
