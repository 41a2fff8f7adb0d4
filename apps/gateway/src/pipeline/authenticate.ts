import { timingSafeEqual } from 'node:crypto';
import { type Caller, CSRF_HEADER, internal, type Principal } from '@sortie/contracts';
import { ask, notFound, ServiceError, sha256, TOKEN_PREFIXES } from '@sortie/service-kit';
import type { Context } from '../context.js';
import type { ApiKey } from '../generated/client.js';

export const unauthorized = (message: string) => new ServiceError('unauthorized', message);

export const principalOf = ({ accountId, id, name, scopes, expiresAt }: ApiKey): Principal => ({
  kind: 'principal',
  accountId,
  actor: { type: 'api_key', id, name },
  scopes,
  expiresAt: expiresAt?.toISOString(),
});

export async function asApiKey({ credentials, clock }: Context, token: string): Promise<Principal> {
  if (!token.startsWith(TOKEN_PREFIXES.apiKey))
    throw unauthorized(`This is not an API key: those start with ${TOKEN_PREFIXES.apiKey}.`);

  const key = await credentials.key(sha256(token));
  if (!key) throw unauthorized('This API key is unknown or has been revoked.');
  if (key.expiresAt && key.expiresAt <= clock.now())
    throw unauthorized('This API key has expired. Create a new one.');
  return principalOf(key);
}

/**
 * Browsers send a cookie to every port of its host, so an app under test on another port of localhost sees it.
 * It must be worthless alone, so a session is found only by one hash of the cookie and the page's own token.
 */
export const hashOfSession = (cookie: string, csrfToken: string): string => sha256(`${cookie} ${csrfToken}`);

export async function asSession(
  { credentials, clock }: Context,
  cookie: string,
  csrfToken: string,
): Promise<Principal> {
  const session = await credentials.session(hashOfSession(cookie, csrfToken));
  if (!session)
    throw unauthorized(`This session has ended, or the ${CSRF_HEADER} is not its own. Sign in again.`);
  const { id, expiresAt, apiKey } = session;
  if (expiresAt <= clock.now()) throw unauthorized('This session has expired. Sign in again.');
  return { ...principalOf(apiKey), session: { id, expiresAt: expiresAt.toISOString() } };
}

export function asAdmin({ settings }: Context, token: string): Caller {
  // Hashed first, which makes the lengths equal and hides the real one.
  const matches = timingSafeEqual(Buffer.from(sha256(token)), Buffer.from(sha256(settings.SVC_ADMIN_TOKEN)));
  if (!matches) throw unauthorized('This is not the admin token.');
  return { kind: 'admin' };
}

export const asRunner = ({ bus }: Context, token: string): Promise<Caller> =>
  ask(bus, internal.authenticateRunner, { tokenHash: sha256(token) });

export async function asJob({ bus }: Context, token: string, jobId: string): Promise<Caller> {
  const caller = await ask(bus, internal.authenticateJob, { token });
  if (caller.jobId !== jobId.toLowerCase()) throw notFound('job', jobId);
  return caller;
}
