import type { LoginCheck } from '@sortie/contracts';
import type { Request, Send } from '../http/send.js';
import { visit } from './visit.js';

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
