import type { SignInRecipe } from '@sortie/contracts';
import type { Reply } from '@sortie/guarded-http';
import { CookieJar } from 'tough-cookie';
import type { Request, Send } from '../http/send.js';
import { headerOf, plainValueOf, secretsOf, sessionCookies } from './cookies.js';
import { valueInHtml, valueInJson } from './find-value.js';
import { LoginError, visit } from './visit.js';

const HEADER_VALUE = /^[ -~]+$/;

/** Goes through a login as a browser would. Whether it worked is for the login's check to say. */
export async function signIn(recipe: SignInRecipe, send: Send, checkUrl = recipe.url) {
  const jar = new CookieJar();
  const url = new URL(recipe.url);
  const csrfToken = await openPage(recipe, jar, send);

  const reply = await browse(submissionOf(recipe, csrfToken), jar, send);
  if (reply.status >= 400 && reply.url === url.href) {
    throw new LoginError(`${url.pathname} answered ${reply.status} to the sign-in`);
  }

  const token = recipe.tokenField && tokenIn(reply, recipe.tokenField, url);
  const cookies = sessionCookies(jar, checkUrl);
  return {
    headers: {
      ...(cookies.length > 0 && { cookie: headerOf(cookies) }),
      ...(token &&
        (recipe.tokenHeader
          ? { [recipe.tokenHeader.toLowerCase()]: token }
          : { authorization: `Bearer ${token}` })),
    },
    /** What the app handed out, which is now as secret as the password. */
    secrets: [...secretsOf(cookies), ...(token ? [token] : [])],
  };
}

/** Gathers the cookies that the login page sets, and returns its CSRF token if one is wanted. */
async function openPage(recipe: SignInRecipe, jar: CookieJar, send: Send) {
  const { csrfField, pageUrl = csrfField && recipe.url } = recipe;
  if (pageUrl === undefined) return undefined;
  const url = new URL(pageUrl);
  const { status, body } = await browse({ url, headers: {} }, jar, send);
  if (csrfField === undefined) return undefined;

  const text = body.toString();
  const cookie = sessionCookies(jar, url.href).find(({ key }) => key === csrfField);
  const token =
    valueInJson(text, csrfField) ?? valueInHtml(text, csrfField) ?? (cookie && plainValueOf(cookie));
  if (token) return token;
  throw new LoginError(`${url.pathname} answered ${status}, with no field or cookie named ${csrfField}`);
}

function submissionOf(recipe: SignInRecipe, csrfToken: string | undefined): Request {
  const { format, csrfField, csrfHeader, pageUrl } = recipe;
  const url = new URL(recipe.url);
  const fields = {
    ...recipe.fields,
    ...(csrfToken && csrfField && !csrfHeader && { [csrfField]: csrfToken }),
  };
  return {
    url,
    body: format === 'json' ? JSON.stringify(fields) : new URLSearchParams(fields).toString(),
    headers: {
      'content-type': format === 'json' ? 'application/json' : 'application/x-www-form-urlencoded',
      ...(format === 'json' && { accept: 'application/json' }),
      // Many CSRF defences look at these too.
      origin: url.origin,
      referer: pageUrl ?? url.href,
      ...(csrfToken && csrfHeader && { [csrfHeader]: csrfToken }),
    },
  };
}

function tokenIn({ body }: Reply, field: string, url: URL): string {
  const token = valueInJson(body.toString(), field);
  if (token && HEADER_VALUE.test(token)) return token.replace(/^Bearer /i, '');
  throw new LoginError(`the reply from ${url.pathname} has no token at ${field}`);
}

const MAX_REDIRECTS = 5;

/** Follows redirects within the origin, since any hop may set the session's cookie. */
async function browse(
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
    const next = reply.status >= 307 ? { ...request, url } : { url, headers: {} };
    return await browse(next, jar, send, hops + 1);
  } catch (error) {
    // A sign-in may well have worked although the page that it lands on is excluded, or broken.
    if (error instanceof LoginError) return reply;
    throw error;
  }
}
