import { SESSION_COOKIE } from '@sortie/contracts';
import { parse } from 'cookie';
import type { CookieOptions, Request, Response } from 'express';

export const readSessionCookie = (req: Request): string | undefined =>
  parse(req.get('cookie') ?? '')[SESSION_COOKIE];

export function setSessionCookie(res: Response, secret: string, lifetimeMs: number): void {
  res.cookie(SESSION_COOKIE, secret, { ...attributesFor(res.req), maxAge: lifetimeMs });
}

export function clearSessionCookie(res: Response): void {
  res.clearCookie(SESSION_COOKIE, attributesFor(res.req));
}

const attributesFor = (req: Request): CookieOptions => ({
  httpOnly: true,
  sameSite: 'strict',
  // The API's prefixes have no other path in common.
  path: '/',
  secure: cameOverHttps(req),
});

/** TLS ends at a proxy. These headers need no trust: a false one only spoils the sender's own cookie. */
const cameOverHttps = (req: Request): boolean =>
  [req.get('origin'), req.get('x-forwarded-proto')].some((value) => /^https\b/i.test(value ?? ''));
