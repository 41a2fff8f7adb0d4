import { randomBytes } from 'node:crypto';
import { page } from '../layout.js';
import { fieldsIn, json, redirect, type Reply, type Visit, withHeaders } from '../route.js';
import { cookieOf, SESSION_COOKIE } from './credentials.js';
import { CSRF_FIELD, MEMBER_NAME, MEMBER_PATHS, MEMBER_SECRETS } from './logins.js';
import type { Members } from './members.js';

const CSRF_COOKIE = 'fernleaf_csrf';

const isAda = ({ email, password }: Record<string, unknown>): boolean =>
  email === MEMBER_NAME && password === MEMBER_SECRETS.password;

export function loginPage(): Reply {
  const token = randomBytes(12).toString('hex');
  const form = `<form method="post" action="${MEMBER_PATHS.formLogin}">
    <input name="${CSRF_FIELD}" type="hidden" value="${token}">
    <input name="email" type="email" aria-label="Email">
    <input name="password" type="password" aria-label="Password">
    <button>Sign in</button>
  </form>`;
  return withHeaders(page('Sign in to the tea club', form), {
    'set-cookie': `${CSRF_COOKIE}=${token}; Path=/; HttpOnly; SameSite=Lax`,
  });
}

export function signInByForm(visit: Visit, members: Members): Reply {
  const fields = Object.fromEntries(new URLSearchParams(visit.body));
  const token = cookieOf(visit, CSRF_COOKIE);
  if (!token || fields[CSRF_FIELD] !== token) return page('Forbidden', '<p>The form is stale.</p>', 403);

  const session = isAda(fields) && members.signIn();
  // As many apps do, it answers a wrong password with the form again, and a 200.
  if (!session) return loginPage();
  const cookie = [
    `${SESSION_COOKIE}=${session}; Path=/; SameSite=Lax`,
    ...(visit.url.protocol === 'https:' ? ['Secure'] : []),
    ...(visit.has('members-cookie-without-httponly') ? [] : ['HttpOnly']),
  ];
  return withHeaders(redirect(MEMBER_PATHS.home), { 'set-cookie': cookie.join('; ') });
}

export function signInByJson({ body }: Visit, members: Members): Reply {
  const token = isAda(fieldsIn(body)) && members.signIn();
  return token ? json({ data: { token } }) : json({ error: 'Wrong email or password.' }, 401);
}
