import { expect, test } from '@jest/globals';
import { scan } from '../test-support/engine.js';
import { html, linksTo, startSite } from '../test-support/site.js';

test('a public API is no finding, and refusing an origin with a 403 is coverage', async () => {
  const site = await startSite({
    '/': linksTo('/wildcard', '/anonymous', '/refusing'),
    '/wildcard': html('', { 'access-control-allow-origin': '*', 'access-control-allow-credentials': 'true' }),
    '/anonymous': ({ request }) => html('', { 'access-control-allow-origin': request.headers.origin ?? '' }),
    '/refusing': ({ request }) => html('', {}, request.headers.origin ? 403 : 200),
  });

  const { ruleIds, covers } = await scan(site.url);
  expect(ruleIds.filter((id) => id.startsWith('cors-'))).toEqual([]);
  expect(covers({ ruleId: 'cors-reflected-origin', affectedUrl: `${site.url}/refusing` })).toBe(true);
});

test.each([401, 403])(
  'judges the headers of an endpoint that answers %i, but never covers it',
  async (status) => {
    const trusting = ({ request }) => {
      const origin = request.headers.origin ?? '';
      return html(
        '',
        { 'access-control-allow-origin': origin, 'access-control-allow-credentials': 'true' },
        status,
      );
    };
    const site = await startSite({
      '/': linksTo('/me', '/orders'),
      '/me': trusting,
      '/orders': html('', {}, status),
    });

    const { findingsOf, coverage } = await scan(site.url);
    expect(findingsOf('cors-reflected-origin')).toMatchObject([
      { affectedUrl: `${site.url}/me`, evidence: expect.stringContaining(`Seen on a ${status} response`) },
    ]);
    expect(coverage.flatMap(({ urls }) => urls).filter((url) => /\/(me|orders)$/.test(url))).toEqual([]);
  },
);
