import { addDays } from '../dates.js';
import type { Scan } from '../generated/client.js';

/** How long a scan vouches for what it did not find. */
export const EVIDENCE_DAYS = 90;

/** `cweIds` are what it tested for. */
export type CompletedScan = Pick<Scan, 'id' | 'number' | 'settledAt' | 'isFull' | 'isThin' | 'cweIds'>;

/** The latest scan that still vouches for each CWE. */
export type Coverage = ReadonlyMap<string, CompletedScan>;

export const evidenceExpiry = (testedAt: Date): Date => addDays(testedAt, EVIDENCE_DAYS);

/** The scans come oldest first. */
export function coverageAt(scans: readonly CompletedScan[], time: Date): Coverage {
  const recent = scans.filter(({ settledAt }) => time < evidenceExpiry(settledAt));
  return new Map(recent.flatMap((scan) => scan.cweIds.map((cweId) => [cweId, scan])));
}

/** A full scan that tested nothing, or lost its login, is no test of the target. */
export const isFullTest = ({ isFull, cweIds }: CompletedScan): boolean => isFull && cweIds.length > 0;

/** A later scan makes up for a thin one only by testing again what that one vouches for. */
export const restsOnThinScan = (scans: readonly CompletedScan[], coverage: Coverage): boolean =>
  [scans.findLast(({ isFull }) => isFull), scans.findLast(isFullTest), ...coverage.values()].some(
    (scan) => scan?.isFull && scan.isThin,
  );

/** When the passing of time will next take something from it. */
export function firstExpiryOf(coverage: Coverage): Date | null {
  const times = [...new Set(coverage.values())].map(({ settledAt }) => settledAt.getTime());
  return times.length === 0 ? null : evidenceExpiry(new Date(Math.min(...times)));
}
