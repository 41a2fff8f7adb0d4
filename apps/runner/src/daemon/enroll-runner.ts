import type { Runner } from '@sortie/contracts';
import { createClient } from '@sortie/sdk';
import { DEFAULT_CONCURRENCY, runnerStateOf } from './runner-state.js';

export interface EnrollOptions {
  baseUrl: string;
  enrollmentToken: string;
  name?: string;
  concurrency?: number;
}

/** Exchanges an enrollment token for a runner token. Never retried, because the token works only once. */
export async function enrollRunner(options: EnrollOptions): Promise<{ runner: Runner; token: string }> {
  const { baseUrl, enrollmentToken, name, concurrency = DEFAULT_CONCURRENCY } = options;
  const { runnerProtocol } = createClient({ baseUrl });
  return await runnerProtocol.enroll({ enrollmentToken, name, ...runnerStateOf(concurrency) });
}
