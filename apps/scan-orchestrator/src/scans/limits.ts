import type { ScanLimit, ScanRules } from '@sortie/contracts';
import { testingWindowAt } from '@sortie/domain';
import { addSeconds, MINUTE } from '@sortie/service-kit';

export interface Limit {
  kind: ScanLimit;
  at: Date;
}

/** What ends a scan that starts at `start`, unless it finishes first. */
export function firstLimitOf({ maxMinutes, testingWindows, authorization }: ScanRules, start: Date): Limit {
  const window = testingWindowAt(testingWindows, start);
  const closesAt = window.isOpen ? window.closesAt : start;
  const limits: Limit[] = [{ kind: 'time_limit', at: addSeconds(start, maxMinutes * MINUTE) }];
  if (authorization?.expiresAt) limits.push({ kind: 'authorization', at: new Date(authorization.expiresAt) });
  if (closesAt) limits.push({ kind: 'testing_window', at: closesAt });
  return limits.reduce((first, limit) => (limit.at < first.at ? limit : first));
}
