import { type RunnerState, SORTIE_VERSION } from '@sortie/contracts';
import { createClient } from '@sortie/sdk';
import { providerKeysOf } from '../settings/models.js';
import type { RunnerSettings } from '../settings/settings.js';

export const DEFAULT_CONCURRENCY = 2;

/** Sent at enrollment and in every heartbeat. The server learns nothing else of the runner's settings. */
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

export interface EnrollOptions {
  baseUrl: string;
  enrollmentToken: string;
  name?: string;
  concurrency?: number;
}

/** Exchanges an enrollment token for a runner token. Never retried, because the token works only once. */
export async function enrollRunner(options: EnrollOptions) {
  const { baseUrl, enrollmentToken, name, concurrency = DEFAULT_CONCURRENCY } = options;
  const { runnerProtocol } = createClient({ baseUrl });
  return await runnerProtocol.enroll({ enrollmentToken, name, ...runnerStateOf(concurrency) });
}
