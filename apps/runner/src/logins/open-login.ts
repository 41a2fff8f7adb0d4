import type { Credentials } from '@sortie/contracts';
import { LoginError, LoginSession, Pacer, senderOf, type SendRules } from '@sortie/engine-kit';
import { preflightFailed } from '../jobs/job-ending.js';

interface LoginRules extends Pick<SendRules, 'addresses' | 'excludePaths' | 'signal'> {
  requestsPerSecond: number;
}

/** Signs in and runs the check, so that a login which does not work fails before any scanning. */
export async function openLogin(
  credentials: Credentials,
  { requestsPerSecond, ...rules }: LoginRules,
  onSecret: (value: string) => void,
): Promise<Credentials> {
  const pacer = new Pacer(requestsPerSecond);
  const session = new LoginSession(credentials, senderOf({ ...credentials, ...rules, pacer }), onSecret);
  try {
    await session.open();
  } catch (error) {
    if (!(error instanceof LoginError)) throw error;
    throw preflightFailed(
      `The login "${credentials.label}" failed: ${error.message}. See its entry in the runner's SVC_RUNNER_AUTH_FILE.`,
    );
  }
  // The engine's first request is the next one within the same rate.
  await pacer.waitForTurn(rules.signal);
  return session.credentials;
}
