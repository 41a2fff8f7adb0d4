import { type Bar, SEVERITY_NAMES, type TrendPoint } from '@sortie/contracts';
import { asDay, type Markup, markup, numeral, SEVERITIES, totalOf } from '@sortie/domain';

export function barChart(title: string, bars: Bar[]): Markup {
  const longest = Math.max(1, ...bars.map(({ value }) => value));
  const rows = bars.map(
    ({ label, value, tone }) => markup`<div class="bar">
      <span>${label}</span>
      <span class="track">${value > 0 && markup`<span class="fill ${tone}" style="width: ${(100 * value) / longest}%"></span>`}</span>
      <strong>${numeral(value)}</strong>
    </div>`,
  );
  return markup`<figure><figcaption>${title}</figcaption><div class="bars">${rows}</div></figure>`;
}

const PLOT = { width: 640, top: 20, bottom: 170, height: 206 };
const MAX_COLUMN_WIDTH = 44;
const SHORT_DATE = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', timeZone: 'UTC' });

/** One column for each point, with the worst findings at its foot, where they are easiest to compare. */
export function trendChart(points: TrendPoint[]): Markup {
  const slot = PLOT.width / points.length;
  const width = Math.min(MAX_COLUMN_WIDTH, slot * 0.7);
  const unit = (PLOT.bottom - PLOT.top) / Math.max(1, ...points.map(({ counts }) => totalOf(counts)));
  const days = points.filter(({ isNow }) => !isNow).map(({ at }) => asDay(at));
  const sharesDays = new Set(days).size < days.length;

  const columns = points.map(({ at, counts, isNow }, index) => {
    const middle = slot * (index + 0.5);
    let top = PLOT.bottom;
    const segments = SEVERITIES.filter((severity) => counts[severity] > 0).map((severity) => {
      const height = counts[severity] * unit;
      top -= height;
      return markup`<rect class="${severity}" x="${middle - width / 2}" y="${top}" width="${width}" height="${height}"/>`;
    });
    return markup`${segments}
      <text class="total" x="${middle}" y="${top - 6}">${numeral(totalOf(counts))}</text>
      <text x="${middle}" y="${PLOT.bottom + 16}">${isNow ? 'Now' : SHORT_DATE.format(new Date(at))}</text>
      <text x="${middle}" y="${PLOT.bottom + 30}">${!isNow && (sharesDays ? at.slice(11, 16) : at.slice(0, 4))}</text>`;
  });
  const legend = SEVERITIES.map(
    (severity) => markup`<span><i class="${severity}"></i>${SEVERITY_NAMES[severity]}</span>`,
  );
  return markup`<figure>
    <svg viewBox="0 0 ${PLOT.width} ${PLOT.height}" role="img" aria-label="Open findings over time">
      ${columns}<line x1="0" x2="${PLOT.width}" y1="${PLOT.bottom}" y2="${PLOT.bottom}"/>
    </svg>
    <div class="legend">${legend}</div>
  </figure>`;
}
