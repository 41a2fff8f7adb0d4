import { expect, test } from '@jest/globals';
import { countFindings, read } from '../../test-support/read.js';
import { sample } from '../../test-support/samples.js';

const host = (vulnerabilities, fields = {}) => ({
  vulnerabilities,
  host: 'shop.test',
  port: '80',
  ...fields,
});
const item = (id, msg, url = '/') => ({ id, method: 'GET', url, msg });

test('keeps what a result says, as low', async () => {
  expect((await read(sample('nikto-json'))).results).toMatchObject([
    {
      tool: 'nikto',
      ruleId: '001234',
      title: 'The café’s setup page is open',
      severity: 'low',
      affectedUrl: 'https://shop.test/till/setup.php',
      method: 'GET',
      cweId: 'CWE-552',
      vulnerabilityIds: ['CVE-2030-1001'],
      category: 'https://shop.test',
    },
    {
      title: "Uncommon header 'x-auth-token' found",
      scope: 'site',
      evidence: 'Response: x-auth-token: [redacted]',
    },
    { title: "Default account found for 'Staff' at (ID 'admin', PW '[redacted]')" },
  ]);
});

test.each([
  [{ port: 8080 }, '', '/a: Open.', 'http://shop.test:8080/a'],
  [{ port: '9443', ssl_info: {} }, '/a', '/a: Open.', 'https://shop.test:9443/a'],
  [{ host: '2001:db8::1' }, '/', '/:Open.', 'http://[2001:db8::1]/'],
  [{}, '/a', ': Open.', 'http://shop.test/a'],
])('the host %j with %j and %j is at %s', async (fields, url, msg, affectedUrl) => {
  const { results } = await read(host([item(7, msg, url)], fields));
  expect(results).toMatchObject([{ ruleId: '000007', title: 'Open', affectedUrl }]);
});

test.each([
  ['999100', (name) => `Uncommon header(s) '${name}' found, with contents: 1.`],
  ['999986', (name) => `Retrieved ${name} header: 1.`],
  ['013587', (name) => `Suggested security header missing: ${name}.`],
  ['000137', (name) => `Cookie ${name} created without the httponly flag.`],
  ['000434', (name) => `HTTP TRAC${name === 'one' ? 'E' : 'K'} method is active.`],
])('test %s gives the site one finding for each thing that it names', async (id, say) => {
  const items = ['one', 'two'].flatMap((name) => ['/a', '/b'].map((url) => item(id, say(name), url)));
  expect(countFindings((await read(host(items))).results)).toBe(2);
});

test("one test's pages, and robots.txt's entries, are findings apart", async () => {
  const items = ['/a', '/b'].flatMap((path) => [
    item('006525', `${path}: A manager was found.`, ''),
    item('999997', `/robots.txt: Entry '${path}' is not forbidden.`, ''),
  ]);
  expect(countFindings((await read(host(items))).results)).toBe(4);
});

test('each host is an analysis, and one with no results shows no success', async () => {
  expect((await read([host([item('1', 'A')]), host([], { host: 'b.test' })])).analyses).toEqual([
    { tool: 'nikto', category: 'http://shop.test', isConclusive: true },
    { tool: 'nikto', category: 'http://b.test', isConclusive: false },
  ]);
});

test.each([item('FAIL', 'Refused.'), item('000029', 'No web server found on shop.test:80')])(
  '%j is a failed run, and no finding',
  async (failure) => {
    expect(await read(host([failure]))).toMatchObject({
      parsed: 0,
      tools: [],
      warningCodes: ['incomplete_run'],
    });
  },
);

test.each(['600050', '001234'])(
  'test %s gives a finding for each thing that it says, whatever the version',
  async (id) => {
    const outdated = (program) => item(id, `${program} appears to be outdated (current is at least 9).`);
    const { results } = await read(host(['Apache/2.2', 'Apache/2.4.1-dev', 'PHP/5'].map(outdated)));
    expect([results.slice(0, 2), results].map(countFindings)).toEqual([1, 2]);
  },
);
