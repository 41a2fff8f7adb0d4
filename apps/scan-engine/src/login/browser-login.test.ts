import { expect, test } from '@jest/globals';
import { STAFF } from '@sortie/demo-target';
import { findChromium } from '@sortie/local-servers';
import { scan } from '../test-support/engine.js';
import { credentialsFor, startClub } from '../test-support/members.js';

/** A scan that is handed a session which has since expired. */
async function scanExpired(options) {
  const demo = await startClub({ members: false, areas: ['staff'] });
  const url = `${demo.url}/staff/`;
  const credentials = credentialsFor(url, {
    headers: { authorization: 'Bearer expired' },
    check: { url: `${url}api/me` },
    browserSignIn: { url, steps: [], ...STAFF.grace },
  });
  return { demo, ...(await scan(`${url}api/rota`, { credentials, ...options })) };
}

(findChromium() ? test : test.skip)(
  'the engine renews a session in its browser, with a one-time code',
  async () => {
    const { demo, warnings, events, coverage } = await scanExpired({ browser: true });
    expect(warnings.login_lost).toBeUndefined();
    expect(coverage.some(({ login }) => login === 'ada')).toBe(true);
    expect(events.filter(({ type }) => type === 'secret')).toHaveLength(1);
    expect(demo.log.filter(({ body }) => body.includes('"code"'))).toHaveLength(1);
    const [, sent] = /Requests sent: (\d+)/.exec(JSON.stringify(events));
    expect(Number(sent)).toBeGreaterThanOrEqual(demo.log.length);
  },
);

test('an engine without a browser loses the login, and says why', async () => {
  const { warnings, coverage } = await scanExpired();
  expect(warnings.login_lost).toContain('takes a browser, and the engine has none');
  expect(coverage.filter(({ login }) => login === 'ada')).toEqual([]);
});
