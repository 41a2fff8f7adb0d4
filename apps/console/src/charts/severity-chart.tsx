import type { FindingsSummary } from '@sortie/contracts';
import { listCounts, numeral, SEVERITIES, totalOf } from '@sortie/domain';
import { useState } from 'react';
import { dayOf } from '../ui/format';
import { SeverityLabel } from '../ui/severity';
import { roundTop } from './axis';
import { ChartFrame } from './chart-frame';

/** A bar for each day. The legend has the counts of the day under the pointer, or else today's. */
export function SeverityChart({ days }: { days: FindingsSummary['history'] }) {
  const [pointedAt, setPointedAt] = useState<string>();
  const [first, middle, last] = [days[0], days[days.length >> 1], days.at(-1)];
  if (!first || !middle || !last) return null;

  const shown = days.find(({ date }) => date === pointedAt) ?? last;
  const top = roundTop(Math.max(...days.map(({ open }) => totalOf(open))));
  const ends = [first, last].map(({ date, open }) => `${dayOf(date)}: ${listCounts(open) || 'none'}.`);

  return (
    <ChartFrame
      description={`Open findings on each day. ${ends.join(' ')}`}
      yLabels={[top, top / 2, 0].map(numeral)}
      xLabels={[first, middle, last].map(({ date }) => dayOf(date))}
      onLeave={() => setPointedAt(undefined)}
      legend={
        <>
          {SEVERITIES.map((severity) => (
            <span key={severity}>
              <SeverityLabel severity={severity} /> <strong>{numeral(shown.open[severity])}</strong>
            </span>
          ))}
          <span className="muted push">{shown === last ? 'Today' : dayOf(shown.date)}</span>
        </>
      }
    >
      <div className="bars" data-dense={days.length > 100}>
        {days.map(({ date, open }) => (
          <div key={date} onPointerEnter={() => setPointedAt(date)}>
            {SEVERITIES.filter((severity) => open[severity] > 0).map((severity) => (
              <i key={severity} data-tone={severity} style={{ height: `${(100 * open[severity]) / top}%` }} />
            ))}
          </div>
        ))}
      </div>
    </ChartFrame>
  );
}
