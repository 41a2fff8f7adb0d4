import { escapeHtml, notFound, page } from '../layout.js';
import { redirect, type Reply, type Visit, withHeaders } from '../route.js';
import { SOUND_CSP } from '../site-headers.js';
import { SESSION_COOKIE } from './credentials.js';
import { echoListing, echoPage } from './echo.js';
import { MEMBER_PATHS, SIGNED_IN_TEXT } from './logins.js';
import type { Members, AnonymousStyle } from './members.js';
import { loginPage, signInByForm, signInByJson } from './sign-in.js';

const { home, check, formLogin, jsonLogin, logouts, action } = MEMBER_PATHS;

const clubPage = (title: string, content: string): Reply =>
  page(
    title,
    `${content}<p><a href="${logouts[0]}">Leave</a> <a href="${logouts[1]}"><b>Sign out</b></a></p>`,
  );

const PAGES: Record<string, (visit: Visit, credential: string) => Reply | undefined> = {
  [home]: () =>
    clubPage(
      'The tea club',
      `<a href="${check}">Account</a> <a href="/members/orders">Orders</a> <a href="/members/echo">What you sent</a>`,
    ),
  [check]: () => clubPage('Your account', `<p>${SIGNED_IN_TEXT}</p>`),
  '/members/orders': () =>
    clubPage(
      'Your orders',
      `<p>Sencha: <a href="/members/notes?q=sencha">Tasting notes</a> <a href="${action}">Cancel this order</a></p>
      <a href="/members/files/invoice.pdf">Invoice</a>`,
    ),
  [action]: () => clubPage('Order cancelled', '<p>Not really: this shop takes no orders.</p>'),
  '/members/notes': ({ url, has }) => {
    const query = url.searchParams.get('q') ?? '';
    const shown = has('members-unescaped-reflection') ? query : escapeHtml(query);
    // As on the search page, the policy keeps the reflection from ever running a script.
    return withHeaders(clubPage('Tasting notes', `<p>Notes on ${shown}</p>`), {
      'content-security-policy': SOUND_CSP,
    });
  },
  '/members/echo': echoPage,
  '/members/files/': ({ has }, credential) =>
    has('members-directory-listing') ? echoListing(credential) : undefined,
};

const FOR_ANONYMOUS: Record<AnonymousStyle, () => Reply> = {
  redirect: () => redirect(formLogin),
  silent: () => page('The tea club', '<p>Welcome, guest.</p>'),
  unauthorized: () => page('Members only', '<p>Say who you are.</p>', 401),
  'not-found': notFound,
};

/** Sees every request, and answers those that are for the members' area. */
export function answerForMembers(visit: Visit, members: Members): Reply | undefined {
  const credential = members.admit(visit);
  const path = visit.url.pathname;
  if (visit.method === 'POST' && path === formLogin) return signInByForm(visit, members);
  if (visit.method === 'POST' && path === jsonLogin) return signInByJson(visit, members);
  if (visit.method !== 'GET' || !`${path}/`.startsWith(`${home}/`)) return undefined;

  if (path === formLogin) return credential ? redirect(home) : loginPage();
  if (!credential) return FOR_ANONYMOUS[members.anonymousStyle]();
  if (!logouts.some((logout) => logout === path)) return PAGES[path]?.(visit, credential);

  members.signOut(credential);
  return withHeaders(redirect('/'), { 'set-cookie': `${SESSION_COOKIE}=; Path=/; Max-Age=0` });
}
