import { expect, test } from '@jest/globals';
import { scan } from '../test-support/engine.js';
import { file, html, linksTo, startSite } from '../test-support/site.js';

const escaping = (pattern, text) => text.replace(pattern, (character) => `&#${character.charCodeAt(0)};`);

const UNSAFE = {
  '/text': (q) => html(`<p>${q}</p>`),
  '/comment': (q) => html(`<!-- ${q} -->`),
  '/title': (q) => html(`<title>${q}</title>`),
  '/attribute': (q) => html(`<input value="${escaping(/[<>]/g, q)}">`),
  '/single-quoted': (q) => html(`<input value='${escaping(/[<>"]/g, q)}'>`),
  '/script-string': (q) => html(`<script>search("${escaping(/[<>]/g, q)}")</script>`),
  '/script-end': (q) => html(`<script>search(${JSON.stringify(q)})</script>`),
};

const SAFE = {
  '/escaped': (q) => html(`<p>${escaping(/[<>]/g, q)}</p>`),
  '/escaped-attribute': (q) => html(`<input value="${escaping(/"/g, q)}">`),
  '/escaped-script': (q) => html(`<script>search(${JSON.stringify(q).replaceAll('<', '\\u003c')})</script>`),
  '/json': (q) => file('application/json', JSON.stringify({ q })),
  '/download': (q) => html(q, { 'content-disposition': 'attachment' }),
};

test('reports a value only where it changes the markup', async () => {
  const pages = Object.entries({ ...UNSAFE, ...SAFE });
  const site = await startSite({
    '/': linksTo(...pages.map(([path]) => `${path}?other=1&q=1`)),
    ...Object.fromEntries(
      pages.map(([path, render]) => [path, ({ url }) => render(url.searchParams.get('q'))]),
    ),
  });

  const findings = (await scan(site.url)).findingsOf('unescaped-reflection');
  expect(
    findings.map(({ affectedUrl, method, parameter }) => [new URL(affectedUrl).pathname, method, parameter]),
  ).toEqual(Object.keys(UNSAFE).map((path) => [path, 'GET', 'q']));
});
