import { ACTIVE_TESTING_REFUSED, type ScanRules } from '@sortie/contracts';
import type { RunnerSettings } from '../settings/settings.js';

/** Why a job that asks for active testing will only read, as a warning for its scan. */
export function refuseActiveTesting(
  { activeTesting, authorization }: ScanRules,
  { allowsActiveTesting }: Pick<RunnerSettings, 'allowsActiveTesting'>,
) {
  if (!activeTesting || (allowsActiveTesting && authorization)) return undefined;
  const cause = allowsActiveTesting
    ? 'the target has no rules.authorization'
    : 'this runner does not have SVC_RUNNER_ACTIVE_TESTING=allow';
  const message = `The target's rules ask for active testing, but ${cause}. The scan only read, and says nothing about injection.`;
  return { type: 'warning', code: ACTIVE_TESTING_REFUSED, message } as const;
}
