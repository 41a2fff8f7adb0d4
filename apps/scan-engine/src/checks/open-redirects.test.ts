import { expect, test } from '@jest/globals';
import { scan } from '../test-support/engine.js';
import { html, linksTo, redirect, startSite } from '../test-support/site.js';

const OPEN = {
  '/any': redirect,
  '/starts-with-slash': (to) => redirect(to.startsWith('/') ? to : '/'),
  '/one-slash': (to) => redirect(/^\/(?!\/)/.test(to) ? to : '/'),
  '/refresh': (to) => html(`<meta http-equiv="refresh" content="0; URL='${encodeURI(to)}'">`),
};

const CLOSED = {
  '/passes-it-on': (to) => redirect(`/?from=${encodeURI(to)}`),
  '/links-to-it': (to) => linksTo(encodeURI(to)),
};

test('reports a parameter only when it chooses the host', async () => {
  const pages = Object.entries({ ...OPEN, ...CLOSED });
  const site = await startSite({
    '/': linksTo(...pages.map(([path]) => `${path}?to=/`)),
    ...Object.fromEntries(
      pages.map(([path, render]) => [path, ({ url }) => render(url.searchParams.get('to'))]),
    ),
  });

  const findings = (await scan(site.url)).findingsOf('open-redirect');
  expect(findings.map(({ affectedUrl }) => new URL(affectedUrl).pathname)).toEqual(Object.keys(OPEN));
});
