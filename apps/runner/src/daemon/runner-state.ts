import { type RunnerState, SORTIE_VERSION } from '@sortie/contracts';
import { providerKeysOf } from '../settings/models.js';
import type { RunnerSettings } from '../settings/settings.js';

export const DEFAULT_CONCURRENCY = 2;

/** What a runner says of itself when it enrols, and in every heartbeat. It is all that the server learns. */
export const runnerStateOf = (concurrency: number, settings?: RunnerSettings): RunnerState => ({
  version: SORTIE_VERSION,
  containerEngine: settings?.containers?.command ?? 'process',
  configuredConcurrency: concurrency,
  providerState: {
    modelProvider: settings?.models.model?.provider,
    embeddingProvider: settings?.models.embedding?.provider,
  },
  capabilities: {
    localProviderSecrets: settings !== undefined && providerKeysOf(settings.models).length > 0,
    localTargetAuthConfig: settings?.authFile !== undefined,
  },
});
