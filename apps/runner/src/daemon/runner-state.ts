import { type RunnerState, SORTIE_VERSION } from '@sortie/contracts';

export const DEFAULT_CONCURRENCY = 2;

/** What a runner says of itself when it enrols, and in every heartbeat. */
export const runnerStateOf = (concurrency: number): RunnerState => ({
  version: SORTIE_VERSION,
  containerEngine: 'process',
  configuredConcurrency: concurrency,
  capabilities: { localProviderSecrets: false, localTargetAuthConfig: false },
});
