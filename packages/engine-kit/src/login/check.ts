import type { LoginCheck } from '@sortie/contracts';
import type { Request, Send } from '../http/send.js';
import { LoginError, visit } from './visit.js';

/** Throws if a visitor with these headers, who has not signed in, passes the check. */
export async function requireRefusal(
  check: LoginCheck,
  send: Send,
  headers: Record<string, string>,
): Promise<void> {
  if (await faultOf(check, send, { url: new URL(check.url), headers })) return;
  throw new LoginError(
    'its check passes without any login, so it proves nothing. Choose a page or a text that only a signed-in user gets',
  );
}

/** Why this request for a login's check does not pass it, as the end of a sentence. */
export async function faultOf(
  { contains }: LoginCheck,
  send: Send,
  request: Request,
): Promise<string | undefined> {
  const { status, body } = await visit(send, request);
  const { pathname } = request.url;
  if (status < 200 || status >= 300) return `its check, ${pathname}, answered ${status}`;
  return contains && !body.includes(contains) ? `its check, ${pathname}, lacks the expected text` : undefined;
}
