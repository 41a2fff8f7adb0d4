import type { ExportedFinding } from '@sortie/contracts';
import type { Severity } from '@sortie/domain';

export const LEVELS = {
  critical: 'error',
  high: 'error',
  medium: 'warning',
  low: 'note',
  info: 'note',
} as const satisfies Record<Severity, string>;

/** GitHub's bands. It documents critical as "over 9.0", so 9.0 itself is avoided. */
const BANDS: Record<Severity, { min: number; typical: number; max: number }> = {
  critical: { min: 9.1, typical: 9.5, max: 10 },
  high: { min: 7, typical: 8, max: 8.9 },
  medium: { min: 4, typical: 5.5, max: 6.9 },
  low: { min: 0.1, typical: 2, max: 3.9 },
  info: { min: 0, typical: 0, max: 0 },
};

/** The CVSS score, moved into the severity's band where the two disagree. */
export function securitySeverityOf({ severity, cvssScore }: ExportedFinding): string {
  const { min, typical, max } = BANDS[severity];
  return Math.min(Math.max(cvssScore ?? typical, min), max).toFixed(1);
}
