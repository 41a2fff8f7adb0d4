/** Worst first. The findings database declares its enum in the same order, and sorts by it. */
export const SEVERITIES = ['critical', 'high', 'medium', 'low', 'info'] as const;
export type Severity = (typeof SEVERITIES)[number];

export type SeverityCounts = Record<Severity, number>;

export const noFindings = (): SeverityCounts => ({ critical: 0, high: 0, medium: 0, low: 0, info: 0 });

/** An item stands for one finding, unless it has a count. */
export function countSeverities(items: readonly { severity: Severity; count?: number }[]): SeverityCounts {
  const counts = noFindings();
  for (const { severity, count = 1 } of items) counts[severity] += count;
  return counts;
}

/** Such as "1 critical, 3 low". Empty if there are none. */
export const listCounts = (counts: SeverityCounts): string =>
  SEVERITIES.filter((severity) => counts[severity] > 0)
    .map((severity) => `${counts[severity]} ${severity}`)
    .join(', ');

export const totalOf = (counts: SeverityCounts): number =>
  SEVERITIES.reduce((sum, severity) => sum + counts[severity], 0);

/** For sorting, worst first. */
export const compareSeverities = (a: Severity, b: Severity): number =>
  SEVERITIES.indexOf(a) - SEVERITIES.indexOf(b);

export const isWorse = (severity: Severity, than: Severity): boolean => compareSeverities(severity, than) < 0;

/** For sorting: the counts with more of a worse severity come first. */
export const compareCounts = (a: SeverityCounts, b: SeverityCounts): number =>
  SEVERITIES.reduce((order, severity) => order || b[severity] - a[severity], 0);
