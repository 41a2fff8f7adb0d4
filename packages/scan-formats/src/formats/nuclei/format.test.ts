import { expect, test } from '@jest/globals';
import { countFindings, read } from '../../test-support/read.js';
import { nucleiResult, sample, VECTOR } from '../../test-support/samples.js';

test('keeps what a result says', async () => {
  const { results } = await read(sample('nuclei-jsonl'));
  expect(results[0]).toMatchObject({
    tool: 'nuclei',
    ruleId: 'xss',
    title: 'Reflected XSS',
    severity: 'high',
    scope: 'page',
    affectedUrl: 'https://shop.test/search?q=1&token=[redacted]',
    cweId: 'CWE-79',
    cvssVector: VECTOR,
    cvssScore: 6.1,
    description: 'The café’s page repeats [redacted].\n\nReferences: https://docs.test/xss',
    evidence: expect.stringContaining('Cookie: sid=[redacted]'),
    reproduction: [expect.stringMatching(/^curl /)],
    remediation: 'Encode it.',
  });
  expect(results[2]).toMatchObject({ scope: 'site', affectedUrl: 'shop.test:22' });
});

test.each([
  ['', 'nuclei-jsonl'],
  ['\n', 'nuclei-jsonl'],
  ['[]', 'nuclei-json'],
])('%j is a run that found nothing', async (file, format) => {
  expect(await read(file)).toMatchObject({ format, parsed: 0, tools: ['nuclei'] });
});

test('reads old keys, and results that span lines', async () => {
  const old = { templateID: 'tech', matcher_name: 'nginx', matched: 'shop.test', info: { severity: 'info' } };
  const { results } = await read(JSON.stringify(old, null, 2).repeat(2));
  expect(results).toMatchObject(Array(2).fill({ ruleId: 'tech:nginx', affectedUrl: 'shop.test' }));
});

test('each missing header is one finding for the site', async () => {
  const results = ['csp', 'hsts'].flatMap((header) =>
    ['a', 'b'].map((page) =>
      nucleiResult({
        'template-id': 'http-missing-security-headers',
        'matcher-name': header,
        'matched-at': `https://shop.test/${page}`,
      }),
    ),
  );
  expect(countFindings((await read(results)).results)).toBe(2);
});

test('fuzzed parameters and old TLS versions are told apart', async () => {
  const { results } = await read([
    ...['q', 'id'].map((name) => nucleiResult({ fuzzing_parameter: name })),
    ...['tls10', 'tls11'].map((version) => nucleiResult({ type: 'ssl', 'extracted-results': [version] })),
  ]);
  expect(countFindings(results)).toBe(4);
});

test('masks what a template for tokens extracts', async () => {
  const info = { name: 'Key', severity: 'high', tags: 'exposure,token' };
  const { results } = await read([
    nucleiResult({ info, 'extracted-results': ['plainkey'], response: 'a plainkey' }),
  ]);
  expect(results[0].evidence).toBe('Extracted: [redacted]\n\nResponse: a [redacted]');
});

test('drops what it cannot use, with one warning of each kind', async () => {
  const classification = { 'cwe-id': ['nvd-cve-other'], 'cvss-metrics': 'CVSS:3.1/AV:N', 'cvss-score': 7.5 };
  const odd = nucleiResult({ info: { severity: 'unknown', classification } });
  const file = await read([odd, odd, nucleiResult({ 'matcher-status': false })]);

  expect(file.results).toMatchObject(
    Array(2).fill({ severity: 'high', cweId: undefined, cvssVector: undefined }),
  );
  expect(file.warningCodes).toEqual([
    'invalid_cwe',
    'invalid_cvss_vector',
    'severity_from_cvss',
    'skipped_non_match',
  ]);
  expect(file.warnings[0].message).toMatch(/2 times, first at result 1 \(line 1\)\.$/);
});

const login = (meta, fields = {}) =>
  nucleiResult({ info: { name: 'Panel default password', severity: 'high' }, meta, ...fields });

test.each([
  ['username', 'password'],
  ['usernames', 'passwords'],
  ['j_username', 'j_password'],
  ['user', 'pass'],
])('each account in %s and %s is a finding, with its password masked', async (accountKey, passwordKey) => {
  const { results } = await read(
    ['admin', 'backup'].map((account) =>
      login({ [accountKey]: account, [passwordKey]: 'plainsecret' }, { response: 'Welcome, plainsecret' }),
    ),
  );
  expect(countFindings(results)).toBe(2);
  expect(results[1]).toMatchObject({
    title: 'Panel default password (backup)',
    evidence: 'Account: backup\n\nResponse: Welcome, [redacted]',
    formerly: { anchor: undefined },
  });
});

test.each(['password', 'admin', 'panel', '123', 'p@ss'])(
  'the password %s is masked where it was sent, and the words round it are not',
  async (password) => {
    const query = `?u=administrator&p=${encodeURIComponent(password)}`;
    const sent = { 'matched-at': `https://shop.test/admin${query}`, request: `{"p":"${password}"}` };
    expect((await read([login({ username: 'administrator', password }, sent)])).results).toMatchObject([
      {
        title: 'Panel default password (administrator)',
        affectedUrl: 'https://shop.test/admin?u=administrator&p=[redacted]',
        evidence: 'Account: administrator\n\nRequest: {"p":"[redacted]"}',
      },
    ]);
  },
);

test('parameters of one name in a query and a cookie are told apart', async () => {
  const fuzzed = (part) => nucleiResult({ fuzzing_parameter: 'id', fuzzing_position: part });
  const { results } = await read(['query', 'cookie'].map(fuzzed));
  expect(results).toMatchObject([{ anchor: undefined, formerly: undefined }, { anchor: 'cookie' }]);
});

test("a file's result keeps all its lines, and another secret makes it another finding", async () => {
  const inFile = (...keys) =>
    nucleiResult({
      info: { name: 'Key', severity: 'high', tags: 'file,keys' },
      type: 'file',
      'matched-at': 'a.env',
      'matched-line': [3, 8],
      'extracted-results': keys,
    });
  const { results } = await read([inFile('k3y1', 'k3y2'), inFile('k3y2', 'k3y1'), inFile('k3y1', 'k3y3')]);
  expect(countFindings(results)).toBe(2);
  expect(results[0]).toMatchObject({
    line: 3,
    locations: ['a.env:8'],
    evidence: expect.not.stringContaining('k3y'),
  });
});

test('a slash before a whole URL is dropped', async () => {
  expect((await read([nucleiResult({ 'matched-at': null, url: '/https://a.test/' })])).results).toMatchObject(
    [{ affectedUrl: 'https://a.test/', formerly: { affectedUrl: '/https://a.test/' } }],
  );
});

test('warns of results that merge and differ only in their payload', async () => {
  const warningsOf = async (...results) =>
    (await read(results.map(nucleiResult))).warnings.map(({ code }) => code);
  const [one, other] = [{ meta: { header: 'X-Host' } }, { meta: { header: 'X-Forwarded-Host' } }];
  const fuzzed = (request) => ({ fuzzing_parameter: 'q', request });

  expect(await warningsOf(one, other)).toEqual(['merged_payloads']);
  expect(await warningsOf(fuzzed('q=1'), fuzzed('q=2'))).toEqual(['merged_payloads']);
  expect(await warningsOf(one, one, { ...other, 'matched-at': 'https://shop.test/other' })).toEqual([]);
});
