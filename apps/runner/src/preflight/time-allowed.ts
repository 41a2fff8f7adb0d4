import type { ScanRules } from '@sortie/contracts';
import { firstLimitOf, testingWindowAt } from '@sortie/domain';
import { preflightFailed } from '../jobs/job-ending.js';

export interface TimeAllowed {
  minutes: number;
  /** The scan's error, should it still be running by then. */
  reason: string;
}

/** How long a scan that starts now may run, by the runner's own clock. Refuses one that may not start. */
export function timeAllowed(rules: ScanRules, now: Date): TimeAllowed {
  const { maxMinutes, authorization: { expiresAt } = {} } = rules;
  const expiry = `The authorization to test this target expired at ${expiresAt ?? ''}. Have it renewed, then update rules.authorization on the target.`;
  if (expiresAt && new Date(expiresAt) <= now) throw preflightFailed(expiry);

  const window = testingWindowAt(rules.testingWindows, now);
  if (!window.isOpen) {
    throw preflightFailed(
      `By the runner's clock, the target's testing windows are closed until ${window.opensAt.toISOString()}. Scan again then.`,
    );
  }

  const { kind, at } = firstLimitOf(rules, now);
  const reasons = {
    time_limit: `The scan reached its ${maxMinutes}-minute time limit. Raise rules.maxMinutes on the target, or narrow the scan.`,
    authorization: expiry,
    testing_window: `The target's testing window closed at ${at.toISOString()}. Start the scan earlier, or narrow it.`,
  };
  return { minutes: (at.getTime() - now.getTime()) / 60_000, reason: reasons[kind] };
}
