import type { ScanRules } from '@sortie/contracts';
import { preflightFailed } from '../jobs/job-ending.js';

/** Refuses a job whose rules of engagement this runner cannot keep. */
export function checkRules({ authorization, requireLogin }: ScanRules, now: Date): void {
  if (authorization?.expiresAt && new Date(authorization.expiresAt) <= now) {
    throw preflightFailed(
      `The authorization to test this target expired at ${authorization.expiresAt}. ` +
        'Have it renewed, then update rules.authorization on the target.',
    );
  }
  if (requireLogin) {
    throw preflightFailed(
      'The target requires a login, and this runner has none for it. ' +
        'Remove rules.requireLogin from the target to scan it anonymously.',
    );
  }
}
