import { escapeHtml, page } from '../layout.js';
import { redirect, type Routes, withHeaders } from '../route.js';
import { SOUND_CSP, WIDGET_ORIGIN } from '../site-headers.js';
import { TEAS } from '../teas.js';

const WIDGET_INTEGRITY = `integrity="sha384-${'A'.repeat(64)}" crossorigin="anonymous"`;

const listOf = (teas: typeof TEAS): string =>
  `<ul>${teas.map(({ id, name, price }) => `<li><a href="/teas/${id}">${name}</a> £${price}</li>`).join('')}</ul>`;

const teaPages: Routes = Object.fromEntries(
  TEAS.map(({ id, name, notes }) => [`/teas/${id}`, () => page(name, `<p>${notes}</p>`)]),
);

export const shopRoutes: Routes = {
  ...teaPages,

  '/': ({ sections }) => {
    const links = sections.map(({ path, title }) => `<p><a href="${path}">${title}</a></p>`).join('');
    return page(
      'Loose-leaf tea',
      `${listOf(TEAS)}<p><a href="/downloads/brewing.txt">How to brew it</a></p>${links}`,
    );
  },

  '/about': ({ has }) => {
    const scheme = has('mixed-content') ? 'http' : 'https';
    const integrity = has('script-without-integrity') ? '' : WIDGET_INTEGRITY;
    return page(
      'About us',
      `<p>We buy from three small gardens.</p>
      <iframe src="${scheme}://maps.fernleaf.invalid/shop" title="Map"></iframe>
      <script src="${WIDGET_ORIGIN}/stars.js" ${integrity}></script>`,
    );
  },

  '/basket': ({ has }) =>
    withHeaders(page('Your basket', '<p>Nothing here yet.</p>'), {
      'content-security-policy': has('weak-csp') ? "default-src 'self' 'unsafe-inline' https:" : SOUND_CSP,
    }),

  '/search': ({ url, has }) => {
    const query = url.searchParams.get('q') ?? '';
    const shown = has('unescaped-reflection') ? query : escapeHtml(query);
    const matches = TEAS.filter(({ name }) => name.toLowerCase().includes(query.toLowerCase()));
    // This page always has a sound policy, so that the reflection can never run a script.
    return withHeaders(page('Search', `<p>Results for ${shown}</p>${listOf(matches)}`), {
      'content-security-policy': SOUND_CSP,
    });
  },

  '/currency': ({ url, has }) => {
    const destination = URL.parse(url.searchParams.get('return') ?? '/', url.href);
    const isAllowed = destination && (has('open-redirect') || destination.origin === url.origin);
    return redirect(isAllowed ? destination.href : '/');
  },

  // Only the sitemap leads here.
  '/wholesale': ({ has }) =>
    page(
      'Wholesale',
      `<p>Trade customers can see their prices here.</p>
      <form method="post" action="${has('password-over-http') ? 'http' : 'https'}://trade.fernleaf.invalid/enter">
        <input name="customer" aria-label="Customer number">
        <input name="password" type="password" aria-label="Password">
        <button>Show prices</button>
      </form>`,
    ),
};
