import type { Reply } from '@sortie/guarded-http';
import type { CookieJar } from 'tough-cookie';
import type { Request, Send } from '../http/send.js';
import { LoginError, visit } from './visit.js';

const MAX_REDIRECTS = 5;

/** Follows redirects within the origin, since any hop may set the session's cookie. */
export async function browse(
  request: Request,
  jar: CookieJar,
  send: Send,
  hops = 0,
): Promise<Reply & { url: string }> {
  const cookie = jar.getCookieStringSync(request.url.href);
  const headers = { ...request.headers, ...(cookie && { cookie }) };
  const reply = { ...(await visit(send, { ...request, headers })), url: request.url.href };
  for (const line of reply.headers.getSetCookie()) jar.setCookieSync(line, reply.url, { ignoreError: true });

  const location = reply.status >= 300 && reply.status < 400 && reply.headers.get('location');
  const url = location ? URL.parse(location, reply.url) : null;
  if (url?.origin !== request.url.origin || hops === MAX_REDIRECTS) return reply;
  try {
    return await browse(
      reply.status >= 307 ? { ...request, url } : { url, headers: {} },
      jar,
      send,
      hops + 1,
    );
  } catch (error) {
    // A sign-in may well have worked although the page that it lands on is excluded, or broken.
    if (error instanceof LoginError) return reply;
    throw error;
  }
}
