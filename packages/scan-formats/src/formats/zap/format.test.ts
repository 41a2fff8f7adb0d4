import { expect, test } from '@jest/globals';
import { countFindings, read } from '../../test-support/read.js';
import { sample, zapJson } from '../../test-support/samples.js';

const PAGE = { uri: 'https://shop.test/a', method: 'GET' };
const anAlert = (fields) => ({ name: 'An alert', riskcode: '1', instances: [PAGE], ...fields });
const resultsOf = async (...alerts) => (await read(zapJson(alerts.map(anAlert)))).results;

test('keeps what an alert says, as plain text, and the same from JSON and XML', async () => {
  const { results } = await read(sample('zap-json'));
  expect(results[0]).toMatchObject({
    tool: 'zap',
    ruleId: '40012',
    severity: 'high',
    method: 'POST',
    parameter: 'q',
    cweId: 'CWE-79',
    description:
      'Input & output.\n\nRemove the <script> element.\n\nReferences:\nhttps://docs.test/a\nhttps://docs.test/b',
    evidence: expect.stringMatching(/^Evidence: <b>\n\nThe café/),
    remediation: 'Encode it.',
  });
  expect((await read(sample('zap-xml'))).results).toEqual(results);
});

test('a header alert on 600 URLs is one finding, and a cookie alert one for each cookie', async () => {
  const pages = (param) =>
    Array.from({ length: 600 }, (_, page) => ({
      uri: `https://shop.test/page-${page}`,
      method: page % 2 ? 'GET' : 'POST',
      param: param[page % 2],
    }));
  const headers = await resultsOf({
    alertRef: '10020-1',
    instances: pages(['X-Frame-Options', 'x-frame-options']),
  });
  const cookies = await resultsOf({ pluginid: '10010', instances: pages(['sid', 'cart']) });

  expect([headers.length, countFindings(headers), countFindings(cookies)]).toEqual([600, 1, 2]);
});

test("one plugin's alerts are told apart, with or without alertRef", async () => {
  const names = ['CSP: Wildcard Directive', 'CSP: style-src unsafe-inline'];
  expect(countFindings(await resultsOf({ alertRef: '10055-4' }, { alertRef: '10055-6' }))).toBe(2);
  expect(countFindings(await resultsOf(...names.map((name) => ({ pluginid: '10055', name }))))).toBe(2);
});

test('a common alert stays one finding across releases of ZAP', async () => {
  const results = await resultsOf(
    { pluginid: '10020', name: 'X-Frame-Options Header Not Set' },
    { pluginid: '10020', alertRef: '10020-1', name: 'Missing Anti-clickjacking Header' },
  );
  expect(countFindings(results)).toBe(1);
});

test.each([
  ['10112', { param: 'sid', evidence: 'plainsecret', otherinfo: 'cookie:sid' }],
  ['3', { evidence: 'plainsecret', uri: 'https://shop.test/?s=plainsecret' }],
  ['90033', { otherinfo: 'The origin domain was:\nshop.test\ncart=plainsecret' }],
  ['10105', { otherinfo: 'It revealed the username [ann] and password [plainsecret].' }],
])('masks the bare secret in alert %s', async (pluginid, instance) => {
  const results = await resultsOf({ pluginid, instances: [{ ...PAGE, ...instance }] });
  expect(JSON.stringify(results)).not.toContain('plainsecret');
});

test('a word that ZAP calls sensitive is not masked in the path', async () => {
  const instance = { uri: 'https://shop.test/admin?user=admin', param: 'user', evidence: 'admin' };
  expect(await resultsOf({ pluginid: '10024', instances: [instance] })).toMatchObject([
    { affectedUrl: instance.uri },
  ]);
});

test.each(['90028', '90028-5'])('an insecure method (%s) is one finding for the site', async (alertRef) => {
  const alerts = ['COPY', 'MOVE'].map((method) => ({
    alertRef,
    name: `Insecure HTTP Method - ${method}`,
    instances: ['a', 'b'].map((page) => ({ uri: `https://shop.test/${page}`, method })),
  }));
  const results = await resultsOf(...alerts);
  expect(results[0]).toMatchObject({ scope: 'site', method: 'COPY' });
  expect(countFindings(results)).toBe(2);
});

test.each([
  [`ZAP' OR '1'='1' --`, `ZAP' OR '1'='1' --`],
  [`' UNION SELECT 1 --`, `' UNION SELECT 1 --`],
  ['<script>alert(1);</script>', '<script>alert(1);</script>'],
  [`letmein' AND '1'='1`, `[redacted]' AND '1'='1`],
])('the attack %j on a password stays readable', async (attack, shown) => {
  const instance = {
    ...PAGE,
    param: 'password',
    attack,
    'request-body': JSON.stringify({ password: attack }),
  };
  expect(await resultsOf({ pluginid: '40018', instances: [instance] })).toMatchObject([
    { evidence: `Attack: ${shown}\n\nRequest: {"password":"[redacted]"}` },
  ]);
});

test('keeps a false positive, and drops CWE -1', async () => {
  expect(await resultsOf({ confidence: '0', cweid: '-1' })).toMatchObject([
    { triage: { status: 'false_positive' }, cweId: undefined },
  ]);
});

test('reads a lone site, an alert without instances, and a report without sites', async () => {
  const site = {
    alerts: [anAlert({ instances: [] }), anAlert({ instances: PAGE })],
    '@name': 'https://b.test',
  };
  const { results } = await read({ site });
  expect(results.map(({ affectedUrl }) => affectedUrl)).toEqual([PAGE.uri, 'https://b.test']);
  expect(await read({ site: [] })).toMatchObject({ format: 'zap-json', parsed: 0, tools: ['zap'] });
});

const inScript = (name, evidence, otherinfo) => ({
  uri: `https://shop.test/${name}.js`,
  evidence,
  otherinfo,
});
const identified = (name, version) => `The identified library ${name}, version ${version} is vulnerable.`;

test('each library in a bundle is a finding, with its own ids and its former identity', async () => {
  const instances = [
    inScript('all', '', `${identified('jquery', '1.4.4')}\nCVE-2030-1001\nCVE-2030-1002`),
    inScript('all', '', `${identified('moment.js', '2.0')}\nhttps://docs.test/GHSA-aaaa-bbbb-cccc`),
  ];
  const results = await resultsOf({ pluginid: '10003', instances });
  expect(countFindings(results)).toBe(2);
  expect(results).toMatchObject([
    {
      title: 'An alert (jquery)',
      component: { name: 'jquery', version: '1.4.4' },
      vulnerabilityIds: ['CVE-2030-1001', 'CVE-2030-1002'],
      formerly: { ruleId: '10003', anchor: undefined },
    },
    { component: { name: 'moment.js' }, vulnerabilityIds: ['GHSA-aaaa-bbbb-cccc'] },
  ]);
});

test("an older alert's library and ids go only to the instances that show its version", async () => {
  const instances = [
    inScript('a', 'jQuery v1.4.4'),
    inScript('b', 'Vue 2.0'),
    inScript('c', '', 'CVE-2030-1002'),
  ];
  const alert = {
    pluginid: '10003',
    desc: identified('jquery', '1.4.4'),
    otherinfo: 'CVE-2030-1001',
    instances,
  };
  expect((await resultsOf(alert)).map((each) => [each.component?.name, each.vulnerabilityIds])).toEqual([
    ['jquery', ['CVE-2030-1001']],
    [undefined, undefined],
    [undefined, ['CVE-2030-1002']],
  ]);
});

test("masks a card's number", async () => {
  expect(
    await resultsOf({ pluginid: '10062', instances: [{ ...PAGE, evidence: '4111111111111111' }] }),
  ).toMatchObject([{ evidence: 'Evidence: [redacted]' }]);
});
