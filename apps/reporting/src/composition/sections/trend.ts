import { paragraph, type Section, type TrendPoint } from '@sortie/contracts';
import { SEVERITIES } from '@sortie/domain';
import type { Outline } from '../outline.js';

export const TREND_LENGTH = 12;

/** `snapshots` are oldest first. */
export function trend({ counts, asOf }: Outline, snapshots: TrendPoint[]): Section {
  const recent = snapshots.slice(-TREND_LENGTH);
  const hasMoved = SEVERITIES.some((severity) => recent.at(-1)?.counts[severity] !== counts[severity]);
  const points = hasMoved ? [...recent, { at: asOf, counts, isNow: true as const }] : recent;
  const scans = recent.length === 1 ? 'the scan' : `each of the last ${recent.length} scans`;
  return {
    id: 'trend',
    title: 'Trend',
    blocks:
      points.length < 2
        ? [paragraph('A trend needs two completed scans, and will be shown after the next.')]
        : [
            paragraph(`Open findings after ${scans}${hasMoved ? ', and as they stand now' : ''}.`),
            { type: 'trend', points },
          ],
  };
}
