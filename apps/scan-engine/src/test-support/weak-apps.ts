import { escapeMarkup } from '@sortie/domain';
import { scan } from './engine.js';
import { memoryOf, verdictOf } from './known-findings.js';
import { file, html, redirect, startSite } from './site.js';

export const json = (value, status = 200) => file('application/json', JSON.stringify(value), status);

const FILES = {
  '/.env': file('text/plain', 'DATABASE_PASSWORD=hunter2hunter2\nAPI_SECRET=abc123abc123\n'),
  '/.git/HEAD': file('text/plain', 'ref: refs/heads/main\n'),
};

const NAV = ['/', '/about', '/search?q=tea', '/go?next=/about']
  .map((to) => `<a href="${to}">Go</a>`)
  .join('');

export const STYLES = {
  bare: (title, body) => `<h1>${title}</h1>${body}${title === 'Home' ? NAV : ''}`,
  classic: (title, body) =>
    `<title>${title} - Leaf</title><link rel="stylesheet" href="/site.css"><header class="top"><nav class="menu">${NAV}</nav></header>
     <main class="page"><h1>${title}</h1>${body}</main><footer class="small">Loose tea, sold by weight</footer>`,
  modern: (title, body) =>
    `<title>LEAF | ${title}</title><style>.grid{display:grid}</style><div class="grid wide" id="shell">
     <ul class="tabs">${NAV}</ul><section class="card"><h2>${title}</h2>${body}</section><small>Est. in Leeds</small></div>`,
};

/** A shop with a public `.env` and `.git`, an XSS and an open redirect. */
export const shop =
  ({ isFixed = false, style = STYLES.classic, routes = {} } = {}) =>
  (visit) => {
    const { pathname, searchParams } = visit.url;
    const [query, next] = [searchParams.get('q') ?? '', searchParams.get('next') ?? '/'];
    const reply = {
      '/': html(style('Home', '<p>Green, black and white teas from small gardens.</p>')),
      '/about': html(style('About', '<p>We have imported leaves for three generations.</p>')),
      '/search': html(style('Search', `<p>Nothing matches ${isFixed ? escapeMarkup(query) : query}</p>`)),
      '/go': redirect(isFixed && !/^\/\w/.test(next) ? '/' : encodeURI(next)),
      ...(!isFixed && FILES),
      ...routes,
    }[pathname];
    if (typeof reply === 'function') return reply(visit);
    return reply ?? html(style('Not found', '<p>There is no such page here.</p>'), {}, 404);
  };

/** An app of these routes, with the two files until it is fixed. */
export const leaking = (routes) => (isFixed) => (visit) =>
  (isFixed ? undefined : FILES[visit.url.pathname]) ?? routes[visit.url.pathname] ?? routes['*'];

/** Scans one app, and gives a way to scan whatever answers next at its address. */
export async function scanned(app, options = {}) {
  let answer = app;
  const site = await startSite({ '*': (visit) => answer(visit) });
  const first = await scan(site.url, options);
  const memory = memoryOf(first);

  async function again(next, { isRetest = false, ...overrides } = {}) {
    answer = next;
    const known = { ...memory, ...overrides };
    const result = await scan(site.url, { ...options, ...known, isRetest });
    const findingOf = (ruleId) =>
      [...known.findings, ...(known.maskedFindings ?? [])].find((finding) => finding.ruleId === ruleId);
    return {
      ...result,
      verdictsOf: (ruleIds) => ruleIds.map((ruleId) => verdictOf(result, findingOf(ruleId))),
      reasonOf: (ruleId) => result.reasonFor(findingOf(ruleId)),
    };
  }
  return { site, first, memory, again };
}
