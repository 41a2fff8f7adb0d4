import { type Caller, CSRF_HEADER, type Route, SESSION_COOKIE } from '@sortie/contracts';
import { ServiceError } from '@sortie/service-kit';
import { parse } from 'cookie';
import type { CookieOptions, Request, Response } from 'express';
import type { Context } from '../context.js';
import { asAdmin, asApiKey, asJob, asRunner, asSession, unauthorized } from '../pipeline/authenticate.js';
import type { Browser } from '../pipeline/call.js';

/** Finds the credentials that the route takes in the request's headers, and has them checked. */
export async function authenticate(context: Context, route: Route, req: Request): Promise<Caller> {
  switch (route.access) {
    case 'anyone':
      return { kind: 'anyone' };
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

function bearerToken(req: Request, which: string): string {
  const token = /^Bearer +(\S+)$/i.exec(req.get('authorization') ?? '')?.[1];
  if (!token) throw unauthorized(`Send ${which} as "Authorization: Bearer TOKEN".`);
  return token;
}

function asKeyOrSession(context: Context, { refusesSessions }: Route, req: Request): Promise<Caller> {
  const apiKey = req.get('x-api-key');
  if (apiKey) return asApiKey(context, apiKey);

  const cookie = parse(req.get('cookie') ?? '')[SESSION_COOKIE];
  const csrfToken = req.get(CSRF_HEADER);
  if (apiKey === '' || !(cookie ?? csrfToken)) throw unauthorized('Send an API key in the X-API-Key header.');
  if (refusesSessions)
    throw unauthorized('A session cannot make a session or a link. Send an API key in the X-API-Key header.');

  refuseCrossSite(req);
  if (!cookie) throw unauthorized("The session's cookie is missing or has expired. Sign in again.");
  if (!csrfToken)
    throw unauthorized(`Send the session's token in the ${CSRF_HEADER} header, or an API key in X-API-Key.`);
  return asSession(context, cookie, csrfToken);
}

/** `same-site` is not enough, since it includes the host's other ports. Only browsers send the header. */
function refuseCrossSite(req: Request): void {
  if ((req.get('sec-fetch-site') ?? 'same-origin') === 'same-origin') return;
  throw new ServiceError(
    'cross_site_request',
    "Sessions work only from this server's own pages. From anywhere else, send an API key in the X-API-Key header.",
  );
}

export const browserOf = (req: Request, res: Response): Browser => ({
  refuseCrossSite: () => refuseCrossSite(req),
  setSessionCookie: (secret, maxAge) =>
    res.cookie(SESSION_COOKIE, secret, { ...cookieAttributes(req), maxAge }),
  clearSessionCookie: () => res.clearCookie(SESSION_COOKIE, cookieAttributes(req)),
});

const cookieAttributes = (req: Request): CookieOptions => ({
  httpOnly: true,
  sameSite: 'strict',
  // The API's prefixes have no other path in common.
  path: '/',
  // TLS ends at a proxy. These headers need no trust: a false one only spoils the sender's own cookie.
  secure: [req.get('origin'), req.get('x-forwarded-proto')].some((value) => /^https\b/i.test(value ?? '')),
});
