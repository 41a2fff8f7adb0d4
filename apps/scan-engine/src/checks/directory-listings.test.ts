import { expect, test } from '@jest/globals';
import { scan } from '../test-support/engine.js';
import { html, linksTo, startSite } from '../test-support/site.js';

const titled = (title) => html(`<title>${title}</title><h1>${title}</h1><a href="/docs/">Docs</a>`);
const iis = (title) =>
  html(`<title>${title}</title><H1>${title}</H1><hr>\n\n<pre><A HREF="/">Up</A></pre><hr>`);

test.each([
  ['titles any path with its name', { '*': ({ url }) => titled(`Acme - ${url.pathname}`) }, []],
  ['titles one folder with its name', { '/docs/': titled('Acme - /docs/') }, []],
  [
    'heads any folder like a listing',
    { '*': ({ url }) => titled(url.pathname.endsWith('/') ? `Index of ${url.pathname}` : 'File') },
    [],
  ],
  ['has a listing by IIS', { '/docs/': iis('app.example - /docs/') }, ['/docs/']],
])('on a site that %s', async (_, routes, expected) => {
  const site = await startSite({ '/': linksTo('/docs/'), ...routes });
  const findings = (await scan(site.url)).findingsOf('directory-listing');
  expect(findings.map(({ affectedUrl }) => new URL(affectedUrl).pathname)).toEqual(expected);
});
