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
