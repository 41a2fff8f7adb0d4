import { expect, test } from '@jest/globals';
import { scan } from '../test-support/engine.js';
import { file, html, linksTo, startSite } from '../test-support/site.js';

const escaping = (pattern, text) => text.replace(pattern, (character) => `&#${character.charCodeAt(0)};`);
const escapeHtml = (text) => escaping(/[&<>"']/g, text);
const withoutBrackets = (text) => escaping(/[<>]/g, text);

const UNSAFE = {
  '/text': (q) => html(`<p>${q}</p>`),
  '/comment': (q) => html(`<!-- ${q} -->`),
  '/title': (q) => html(`<title>${q}</title>`),
  '/attribute': (q) => html(`<input value="${escaping(/[<>]/g, q)}">`),
  '/single-quoted': (q) => html(`<input value='${escaping(/[<>"]/g, q)}'>`),
  '/script-string': (q) => html(`<script>search("${escaping(/[<>]/g, q)}")</script>`),
  '/script-end': (q) => html(`<script>search(${JSON.stringify(q)})</script>`),
  '/script-single': (q) => html(`<script>/* it's */ a = /"/; q = '${escaping(/[&<>"]/g, q)}';</script>`),
  '/script-backslash': (q) => html(`<script>q = '${withoutBrackets(q).replaceAll("'", "\\'")}'</script>`),
  '/script-template': (q) => html(`<script>q = \`${escaping(/[&<>"'`]/g, q)}\`</script>`),
  '/script-code': (q) => html(`<script>page = ${escapeHtml(q)};</script>`),
  '/script-comment': (q) => html(`<script>// for ${escapeHtml(q)}\n</script>`),
  '/filtered': (q) => (q.includes('<') ? html('No', {}, 400) : html(`<script>q = '${q}'</script>`)),
  '/handler': (q) => html(`<button onclick="go('${escapeHtml(q)}')">`),
  '/script-url': (q) => html(`<a href="javascript:go('${escapeHtml(encodeURIComponent(q))}')">`),
  '/whole-href': (q) => html(`<a href="${escapeHtml(q)}">Back</a>`),
  '/not-found': (q) => html(`No result for ${q}`, {}, 404),
};

/** Nothing is shown, but neither is the value shown to be harmless. */
const DOUBTFUL = {
  '/deny-list': (q) => html(`<a href="${escapeHtml(q.replace(/^javascript:/, ''))}">Back</a>`),
  '/script-source': (q) => html(`<script src="${escapeHtml(q)}"></script>`),
  '/srcdoc': (q) => html(`<iframe srcdoc="${escapeHtml(q)}"></iframe>`),
  '/identifier': (q) => html(`<script>page = ${q.replace(/\W/g, '')};</script>`),
  '/misread': (q) => html(`<script>if (a) /'/.test(b); q = '${q.replace(/[^\w(]/g, '')}'</script>`),
  '/no-such-item': () => html('No such item', {}, 404),
};

const SAFE = {
  '/escaped': (q) => html(`<p>${escaping(/[<>]/g, q)}</p>`),
  '/escaped-attribute': (q) => html(`<input value="${escaping(/"/g, q)}">`),
  '/escaped-script': (q) => html(`<script>search(${JSON.stringify(q).replaceAll('<', '\\u003c')})</script>`),
  '/escaped-handler': (q) => html(`<button onclick="go(${escapeHtml(JSON.stringify(q))})">`),
  '/data-attribute': (q) => html(`<button data-q="${escapeHtml(q)}" onclick="go(this.dataset.q)">`),
  '/in-query': (q) => html(`<a href="/?from=${escapeHtml(encodeURIComponent(q))}">Back</a>`),
  '/allow-list': (q) => html(`<a href="${/^https?:/.test(q) ? escapeHtml(q) : '/'}">Back</a>`),
  '/escaped-not-found': (q) => html(`No result for ${escapeHtml(q)}`, {}, 404),
  '/json': (q) => file('application/json', JSON.stringify({ q })),
  '/download': (q) => html(q, { 'content-disposition': 'attachment' }),
};

test('reports a value only where it changes the markup or code, and covers it only where it cannot', async () => {
  const pages = Object.entries({ ...UNSAFE, ...DOUBTFUL, ...SAFE });
  const site = await startSite({
    '/': linksTo(...pages.map(([path]) => `${path}?other=1&q=1`)),
    ...Object.fromEntries(
      pages.map(([path, render]) => [path, ({ url }) => render(url.searchParams.get('q'))]),
    ),
  });

  const { findingsOf, covers } = await scan(site.url);
  const ruleId = 'unescaped-reflection';
  expect(
    findingsOf(ruleId).map(({ affectedUrl, method, parameter }) => [
      new URL(affectedUrl).pathname,
      method,
      parameter,
    ]),
  ).toEqual(Object.keys(UNSAFE).map((path) => [path, 'GET', 'q']));

  const isCovered = (path) =>
    covers({ ruleId, affectedUrl: `${site.url}${path}?other=1&q=1`, method: 'GET', parameter: 'q' });
  expect(Object.keys({ ...DOUBTFUL, ...SAFE }).filter(isCovered)).toEqual(Object.keys(SAFE));
});
