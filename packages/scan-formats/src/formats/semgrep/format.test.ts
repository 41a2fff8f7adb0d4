import { expect, test } from '@jest/globals';
import { countFindings, read, refusalOf } from '../../test-support/read.js';
import { sample } from '../../test-support/samples.js';

const SECRET_RULE = 'generic.secrets.security.key';
const result = ({ rule = 'rule', line = 1, from = 1, to = 9, ...extra } = {}) => ({
  check_id: rule,
  path: 'a.js',
  start: { line, col: from },
  end: { line, col: to },
  extra: { message: 'Found', severity: 'INFO', ...extra },
});
const resultsOf = async (...results) => (await read({ results: results.map(result), errors: [] })).results;

test('reads code, a secret and a package', async () => {
  const file = await read(sample('semgrep-json'));
  expect(file.analyses).toEqual([{ tool: 'semgrep', category: '', isConclusive: true }]);
  expect(file.results.toSorted((a, b) => a.line - b.line)).toMatchObject([
    { severity: 'medium', anchor: expect.stringMatching(/^secret\//), evidence: '[redacted]' },
    {
      ruleId: 'python.raw-query',
      title: 'The café’s query is built from text',
      severity: 'high',
      affectedUrl: 'app/menu.py',
      cweId: 'CWE-89',
      evidence: 'db.execute("SELECT " + column)',
    },
    {
      ruleId: 'CVE-2030-1001',
      severity: 'critical',
      affectedUrl: 'poetry.lock',
      vulnerabilityIds: ['CVE-2030-1001', 'GHSA-aaaa-bbbb-cccc'],
      component: { name: 'kettle', version: '2.0.0', fixedVersion: '2.1.0', ecosystem: 'pypi' },
    },
  ]);
});

test.each([
  [{ severity: 'LOW' }, 'low'],
  [{ severity: 'INVENTORY' }, 'info'],
  [{ severity: null, rule: SECRET_RULE }, 'high'],
])('%j is %s', async (fields, severity) => {
  expect(await read({ results: [result(fields)] })).toMatchObject({ results: [{ severity }], warnings: [] });
});

test('results whose code is withheld stay apart, with no evidence', async () => {
  const withheld = { lines: 'requires login', fingerprint: 'requires login' };
  const results = await resultsOf(
    ...['rule', SECRET_RULE].flatMap((rule) => [1, 2].map((line) => ({ ...withheld, rule, line }))),
  );
  expect(countFindings(results)).toBe(4);
  expect(results.flatMap(({ evidence }) => evidence ?? [])).toEqual([]);
});

test('minified code is cut to the match, whose columns count bytes', async () => {
  const lines = `é;eval(a);${'x'.repeat(9000)}`;
  expect(await resultsOf({ lines, from: 4, to: 11 })).toMatchObject([{ evidence: 'eval(a)' }]);
});

test('two secrets on one line are two findings, and neither can be read', async () => {
  const secret = (from, value) => ({
    metadata: { cwe: ['CWE-798: Hard-coded'] },
    lines: 'f(k3y0first, k3y0second)',
    from,
    message: `Found ${value} in the code`,
    metavars: { $KEY: { abstract_content: value } },
    fix: `env(${value})`,
  });
  const results = await resultsOf(secret(3, 'k3y0first'), secret(14, 'k3y0second'));
  expect(countFindings(results)).toBe(2);
  expect(JSON.stringify(results)).not.toContain('k3y0');
});

test('an ignored result is an accepted risk', async () => {
  expect(await resultsOf({ is_ignored: true }, { is_ignored: false, line: 2 })).toMatchObject([
    { triage: { status: 'accepted_risk' } },
    { triage: undefined },
  ]);
});

test('a package that several pieces of code reach is one finding, at its lock file', async () => {
  const dependency_match = { lockfile: 'go.mod', found_dependency: { package: 'kettle', version: '1.0' } };
  const reached = (line) => ({ line, sca_info: { reachable: true, dependency_match } });
  const results = await resultsOf(reached(3), reached(8));
  expect(countFindings(results)).toBe(1);
  expect(results[1]).toMatchObject({ affectedUrl: 'go.mod', locations: ['a.js:8'] });
});

test.each([
  [[], ['a.js'], [true], []],
  [[], [], [false], []],
  [[{ code: 3, level: 'warn', type: ['PartialParsing', []] }], ['a.js'], [true], []],
  [[{ code: 2, level: 'warn', type: 'Timeout' }], ['a.js'], [], ['incomplete_run']],
  [[{ code: 7, level: 'error', type: 'SemgrepError' }], [], [], ['incomplete_run']],
])('the errors %j after scanning %j give the conclusions %j', async (errors, scanned, expected, warnings) => {
  const file = await read({ errors, paths: { scanned }, results: [] });
  expect([file.analyses.map(({ isConclusive }) => isConclusive), file.warningCodes]).toEqual([
    expected,
    warnings,
  ]);
});

test('is detected when its keys are sorted and an error is long', async () => {
  const errors = [{ code: 3, level: 'warn', message: 'x'.repeat(70_000) }];
  expect(await read({ errors, results: [] })).toMatchObject({ format: 'semgrep-json' });
});

test.each([
  { errors: [], metrics: {}, results: [] },
  { errors: [], results: [{ test_id: 'B101' }] },
  { openapi: '3.0.0', paths: { '/a': {} } },
])("%j is not Semgrep's", async (file) => {
  expect(await refusalOf(file)).toMatch(/^unknown_format/);
});
