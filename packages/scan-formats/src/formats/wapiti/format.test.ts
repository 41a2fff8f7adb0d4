import { expect, test } from '@jest/globals';
import { countFindings, read, refusalOf } from '../../test-support/read.js';
import { sample } from '../../test-support/samples.js';

const entry = (fields) => ({ method: 'GET', path: '/', info: 'Found', level: 1, parameter: null, ...fields });
const report = (name, entries, infos = {}) => ({
  additionals: {},
  infos: { target: 'https://shop.test/', ...infos },
  vulnerabilities: { [name]: entries.map(entry) },
});
const resultsOf = async (...parts) => (await read(report(...parts))).results;

test('keeps what an entry and its category say', async () => {
  const { results, analyses } = await read(sample('wapiti-json'));
  expect(analyses).toEqual([{ tool: 'wapiti', category: 'https://shop.test/', isConclusive: true }]);
  expect(results).toMatchObject([
    {
      ruleId: 'SQL Injection',
      title: 'SQL Injection',
      severity: 'critical',
      affectedUrl: 'https://shop.test/menu',
      parameter: 'sort',
      cweId: 'CWE-89',
      description: expect.stringMatching(/^The café’s menu gave a database error\n\nA query is built/),
      evidence: expect.stringContaining('Cookie: sid=[redacted]'),
      reproduction: ['curl "https://shop.test/menu?sort=%27"'],
      remediation: 'Pass its values apart.',
    },
    { severity: 'high' },
    { title: 'Secure Flag cookie (sid)', scope: 'site', parameter: 'sid' },
  ]);
});

test.each([
  ['Wapiti 3.0.4', ['info', 'low', 'high']],
  ['Wapiti 3.0.3', ['info', 'high', 'low']],
])('the levels 0, 1 and 3 of %s are %j', async (version, severities) => {
  const results = await resultsOf('A.b', [{ level: 0 }, { level: '1' }, { level: 3 }], { version });
  expect(results.map(({ severity }) => severity)).toEqual(severities);
});

test.each([
  ['HTTP Secure Headers', (name) => `X-${name} is not set`],
  ['Content Security Policy Configuration', (name, url) => `CSP "${name}" value is not safe for URL: ${url}`],
  ['HttpOnly Flag cookie', (name, url) => `HttpOnly flag is not set on the cookie '${name}' set at '${url}'`],
  ['Fingerprint web technology', (name, url) => JSON.stringify({ name, versions: [url] })],
  ['TLS/SSL misconfigurations', (name, url) => `Certificate ${name} expires in ${url.at(-1)} days`],
])('%s gives the site one finding for each thing that it names', async (category, say) => {
  const entries = ['one', 'two'].flatMap((name) =>
    ['/1', '/2'].map((path) => ({ path, info: say(name, `https://shop.test${path}`) })),
  );
  expect(countFindings(await resultsOf(category, entries))).toBe(2);
});

test("each of a program's CVEs is a finding, with no other that its summary names", async () => {
  const entries = [1, 2].map((id) => ({
    info: `nginx CVE-2030-100${id}: Unlike CVE-2020-9999, it is remote.`,
  }));
  const results = await resultsOf('Vulnerable software', entries);
  expect(countFindings(results)).toBe(2);
  expect(results[0].vulnerabilityIds).toEqual(['CVE-2030-1001']);
});

test('a guessed login names its account, and not its password', async () => {
  const login = (account) => ({
    info: `Credentials found for URL https://shop.test/login : ${account} / tea`,
    http_request: `POST /login HTTP/1.1\n\nu=${account}&p=tea`,
  });
  const results = await resultsOf('Weak credentials', ['admin', 'staff'].map(login));
  expect(countFindings(results)).toBe(2);
  expect(results[0]).toMatchObject({
    description: expect.stringMatching(/: admin \/ \[redacted\]$/),
    evidence: expect.stringMatching(/u=admin&p=\[redacted\]$/),
  });
});

test('an entry is on the host that it was sent to', async () => {
  expect(
    await resultsOf('XSS', [{ path: '/a', curl_command: 'curl "https://eu.shop.test/a?q=1"' }]),
  ).toMatchObject([{ affectedUrl: 'https://eu.shop.test/a' }]);
});

test.each([
  [3, true],
  [0, false],
  [undefined, false],
])('an empty report of %s pages is conclusive: %s', async (pages, isConclusive) => {
  expect((await read(report('XSS', [], { crawled_pages_nbr: pages }))).analyses).toMatchObject([
    { isConclusive },
  ]);
});

test('refuses entries that are in no list, which would be lost', async () => {
  expect(await refusalOf({ anomalies: {}, vulnerabilities: { XSS: entry({}) } })).toContain(
    'not lists by category',
  );
});
