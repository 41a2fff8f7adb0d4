import { randomBytes } from 'node:crypto';
import { page } from '../layout.js';
import { redirect, type Routes, type Visit, withHeaders } from '../route.js';

function sessionCookie({ url, has }: Visit): string {
  const isSecure = url.protocol === 'https:' && !has('cookie-without-secure');
  return [
    `fernleaf_session=fake-${randomBytes(12).toString('hex')}`,
    'Path=/',
    ...(isSecure ? ['Secure'] : []),
    ...(has('cookie-without-httponly') ? [] : ['HttpOnly']),
    ...(has('cookie-without-samesite') ? [] : ['SameSite=Lax']),
  ].join('; ');
}

export const accountRoutes: Routes = {
  '/login': (visit) =>
    withHeaders(
      page(
        'Sign in',
        `<form method="post" action="/login">
          <input name="email" type="email" aria-label="Email">
          <input name="password" type="password" aria-label="Password">
          <button>Sign in</button>
        </form>
        <p><a href="/orders">Your orders</a> <a href="/logout">Sign out</a></p>`,
      ),
      { 'set-cookie': sessionCookie(visit) },
    ),
  '/orders': () => redirect('/login'),
  '/logout': () => redirect('/'),
};
