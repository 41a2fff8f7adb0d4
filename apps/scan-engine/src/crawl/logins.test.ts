import { expect, test } from '@jest/globals';
import { scan } from '../test-support/engine.js';
import { file, html, linksTo, redirect, startSite } from '../test-support/site.js';

const PUBLIC = [...'abcdefghij'].map((name) => `/${name}`);
const ROUTES = { '*': html('Hello'), '/me': html('', {}, 401), '/orders': redirect('/login') };

test('warns when a notable share of routes needs a login, and not for a few', async () => {
  const small = await startSite({ ...ROUTES, '/': linksTo('/a', '/me', '/orders') });
  const large = await startSite({ ...ROUTES, '/': linksTo(...PUBLIC, '/me', '/orders') });

  expect((await scan(small.url)).warnings.login_required).toContain(
    '2 of the 5 routes reached asked for a login or denied access: /me, /orders.',
  );
  expect((await scan(large.url)).warnings).not.toHaveProperty('login_required');
});

test('warns of a single OpenAPI operation that needs a login', async () => {
  const paths = Object.fromEntries([...PUBLIC, '/me'].map((path) => [path, { get: {} }]));
  const spec = file('application/json', JSON.stringify({ openapi: '3.0.0', paths }));
  const site = await startSite({ ...ROUTES, '/spec': spec });

  const { warnings } = await scan(site.url, { rules: { openApiUrl: `${site.url}/spec` } });
  expect(warnings.login_required).toMatch(/^1 of the OpenAPI document's GET operations .*: \/me\./);
});
