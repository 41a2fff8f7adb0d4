import { timingSafeEqual } from 'node:crypto';
import { type Caller, CSRF_HEADER, internal, type Route } from '@sortie/contracts';
import { ask, notFound, ServiceError, sha256, TOKEN_PREFIXES } from '@sortie/service-kit';
import type { Request } from 'express';
import { toKeyCaller } from '../api-keys/key-caller.js';
import type { Context } from '../context.js';
import { refuseCrossSite } from '../sessions/refuse-cross-site.js';
import { readSessionCookie } from '../sessions/session-cookie.js';
import { hashOfSecrets } from '../sessions/session-secrets.js';
import { clientAddressOf } from './client-address.js';
import {
  ANONYMOUS_REQUESTS_PER_MINUTE,
  type Budget,
  MACHINE_REQUESTS_PER_MINUTE,
  SESSION_BUDGET_FACTOR,
} from './rate-limit.js';

interface SignIn {
  caller: Caller;
  budget: Budget;
}

const machineBudget = (key: string): Budget => ({ key, perMinute: MACHINE_REQUESTS_PER_MINUTE });
const unauthorized = (message: string) => new ServiceError('unauthorized', message);

export async function authenticate(context: Context, route: Route, req: Request): Promise<SignIn> {
  switch (route.access) {
    case 'anyone':
      return {
        caller: { kind: 'anyone' },
        // For each route, so that the viewers of a badge cannot keep runners behind the same proxy from enrolling.
        budget: {
          key: `anyone:${route.name}:${clientAddressOf(req) ?? ''}`,
          perMinute: ANONYMOUS_REQUESTS_PER_MINUTE,
        },
      };
    case 'admin':
      return asAdmin(context, bearerToken(req, 'the admin token'));
    case 'runner':
      return asRunner(context, bearerToken(req, 'the runner token'));
    case 'job':
      return asJob(context, bearerToken(req, 'the job token'), String(req.params.id));
    default:
      return asKeyOrSession(context, route, req);
  }
}

function asKeyOrSession(context: Context, { refusesSessions }: Route, req: Request): Promise<SignIn> {
  const apiKey = req.get('x-api-key');
  const cookie = readSessionCookie(req);
  if (apiKey !== undefined || !(cookie ?? req.get(CSRF_HEADER))) return asApiKey(context, apiKey);
  if (refusesSessions)
    throw unauthorized('A session cannot make a session or a link. Send an API key in the X-API-Key header.');

  refuseCrossSite(req);
  return asSession(context, cookie, req.get(CSRF_HEADER));
}

function bearerToken(req: Request, which: string): string {
  const token = /^Bearer +(\S+)$/i.exec(req.get('authorization') ?? '')?.[1];
  if (!token) throw unauthorized(`Send ${which} as "Authorization: Bearer TOKEN".`);
  return token;
}

async function asApiKey({ keys, clock }: Context, token: string | undefined): Promise<SignIn> {
  if (!token) throw unauthorized('Send an API key in the X-API-Key header.');
  if (!token.startsWith(TOKEN_PREFIXES.apiKey)) {
    throw unauthorized(`This is not an API key: those start with ${TOKEN_PREFIXES.apiKey}.`);
  }

  const key = await keys.find(sha256(token));
  if (!key) throw unauthorized('This API key is unknown or has been revoked.');
  if (key.expiresAt && key.expiresAt <= clock.now())
    throw unauthorized('This API key has expired. Create a new one.');

  return {
    caller: toKeyCaller(key),
    budget: { key: `key:${key.id}`, perMinute: key.account.rateLimitPerMinute },
  };
}

async function asSession({ keys, clock }: Context, cookie?: string, csrfToken?: string): Promise<SignIn> {
  if (!cookie) throw unauthorized("The session's cookie is missing or has expired. Sign in again.");
  if (!csrfToken)
    throw unauthorized(`Send the session's token in the ${CSRF_HEADER} header, or an API key in X-API-Key.`);

  const session = await keys.findSession(hashOfSecrets({ cookie, csrfToken }));
  if (!session)
    throw unauthorized(`This session has ended, or the ${CSRF_HEADER} is not its own. Sign in again.`);
  const { id, expiresAt, apiKey: key } = session;
  if (expiresAt <= clock.now()) throw unauthorized('This session has expired. Sign in again.');

  return {
    caller: { ...toKeyCaller(key), session: { id, expiresAt: expiresAt.toISOString() } },
    // One for all the key's sessions, so that making more of them gains nothing.
    budget: { key: `sessions:${key.id}`, perMinute: SESSION_BUDGET_FACTOR * key.account.rateLimitPerMinute },
  };
}

function asAdmin({ settings }: Context, token: string): SignIn {
  // Hashed first, which makes the lengths equal and hides the real one.
  const matches = timingSafeEqual(Buffer.from(sha256(token)), Buffer.from(sha256(settings.SVC_ADMIN_TOKEN)));
  if (!matches) throw unauthorized('This is not the admin token.');
  return { caller: { kind: 'admin' }, budget: machineBudget('admin') };
}

async function asRunner({ bus }: Context, token: string): Promise<SignIn> {
  const caller = await ask(bus, internal.authenticateRunner, { tokenHash: sha256(token) });
  return { caller, budget: machineBudget(`runner:${caller.runnerId}`) };
}

async function asJob({ bus }: Context, token: string, jobId: string): Promise<SignIn> {
  const caller = await ask(bus, internal.authenticateJob, { token });
  if (caller.jobId !== jobId.toLowerCase()) throw notFound('job', jobId);
  return { caller, budget: machineBudget(`job:${caller.jobId}`) };
}
