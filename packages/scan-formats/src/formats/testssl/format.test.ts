import { expect, test } from '@jest/globals';
import { HEAD_LENGTH } from '../../limits.js';
import { countFindings, read } from '../../test-support/read.js';
import { sample } from '../../test-support/samples.js';

const check = (fields = {}) => ({
  id: 'TLS1',
  ip: 'shop.test/192.0.2.10',
  port: '443',
  severity: 'LOW',
  finding: 'offered',
  ...fields,
});

const conclusive = ({ analyses }) =>
  analyses.flatMap(({ category, isConclusive }) => (isConclusive ? category : []));

test('nested JSON, flat JSON and CSV give the same findings, and none for a passed check', async () => {
  const nested = await read(sample('testssl-json'));
  const flat = await read(JSON.parse(sample('testssl-json')).scanResult[0].protocols.map(check));
  const csv = await read(sample('testssl-csv'), { format: 'csv' });

  expect(nested.results).toMatchObject([
    { tool: 'testssl', ruleId: 'tls1', title: 'TLS1 - offered (deprecated)', affectedUrl: '192.0.2.10:443' },
    { ruleId: 'cert_trust', severity: 'high', locations: ['shop.test:443'] },
    { ruleId: 'sweet32', vulnerabilityIds: ['CVE-2030-1111', 'CVE-2030-2222'], cweId: 'CWE-327' },
  ]);
  expect(flat.results).toEqual(nested.results);
  expect(csv.results.map((result) => ({ ...result, formerly: undefined }))).toEqual(nested.results);
  expect([nested, flat, csv].map(conclusive)).toEqual(Array(3).fill(['192.0.2.10:443 shop.test']));
});

test.each([
  ['the case of an id', { id: 'TLS1' }, { id: 'tls1' }, 1],
  ['a name, for a protocol', {}, { ip: '192.0.2.10/192.0.2.10' }, 1],
  ['a name, for a certificate', { id: 'cert_trust' }, { id: 'cert_trust', ip: 'till.test/192.0.2.10' }, 2],
  ['the number of the first certificate', { id: 'cert_trust' }, { id: 'cert_trust <hostCert#1>' }, 1],
  ['the certificate', { id: 'cert_trust <cert#1>' }, { id: 'cert_trust <cert#2>' }, 2],
  ['the port', {}, { port: '8443' }, 2],
])('checks that differ in %s', async (_, first, second, findings) => {
  expect(countFindings((await read([check(first), check(second)])).results)).toBe(findings);
});

test.each([
  [{ severity: 'WARN', id: 'engine_problem', ip: '/' }, [], 2],
  [{ severity: 'WARN', finding: 'not tested due to lack of local support' }, ['untested_check'], 2],
  [{ severity: 'WARN', finding: 'check failed because of connect problem' }, ['incomplete_host'], 1],
  [{ severity: 'WARN', finding: 'test failed' }, ['incomplete_host'], 1],
  [{ severity: 'WARN', finding: 'SERVER_ERROR, test inconclusive.' }, ['incomplete_host'], 1],
  [{ severity: 'FATAL', id: 'scanProblem' }, ['incomplete_host'], 1],
  [{ severity: 'WARN', id: 'scanTime', finding: 'Scan interrupted' }, ['incomplete_run'], 0],
])('%j is about the scan', async (fields, warningCodes, servers) => {
  const file = await read([check(), check({ ip: 'b.test/[2001:db8::1]', severity: 'OK' }), check(fields)]);
  expect(file).toMatchObject({ parsed: 1, warningCodes });
  expect(conclusive(file)).toHaveLength(servers);
});

test('a nested report closes nothing unless it ran to its end', async () => {
  const server = { 'target host': '192.0.2.10', ip: '192.0.2.10', port: '443', service: 'HTTP' };
  const problem = { id: 'scanProblem', severity: 'FATAL', finding: 'No route' };
  expect(conclusive(await read({ scanResult: [server], scanTime: 9 }))).toEqual(['192.0.2.10:443']);
  expect(conclusive(await read({ scanResult: [server], scanTime: 'Scan interrupted' }))).toEqual([]);
  expect(conclusive(await read({ scanResult: [server, problem], scanTime: 9 }))).toEqual([]);
});

test('is detected when its keys are sorted and its first finding is long', async () => {
  const file = await read([
    { finding: 'x'.repeat(HEAD_LENGTH), id: 'TLS1', ip: 'a/192.0.2.1', severity: 'LOW' },
  ]);
  expect(file).toMatchObject({ format: 'testssl-json', results: [{ title: 'TLS1' }] });
});

test('an empty list, as --severity can leave, shows no server to be clean', async () => {
  expect(await read('[]', { format: 'testssl-json' })).toMatchObject({
    format: 'testssl-json',
    analyses: [],
  });
});
