import { expect, test } from '@jest/globals';
import { countFindings, identityOf, read } from '../../test-support/read.js';
import { sample, zapJson } from '../../test-support/samples.js';

const report = (type, id, vulnerabilities, scan = {}) => ({
  version: '15.0.0',
  vulnerabilities: vulnerabilities.map((each) => ({ severity: 'Low', ...each })),
  scan: { scanner: { id }, type, status: 'success', ...scan },
});
const identifier = (type, value, name = value) => ({ type, name, value });
const dependency = (name, version) => ({ package: { name }, version });
const onPage = (path, more = {}) => ({
  hostname: 'https://shop.test',
  method: 'GET',
  param: '',
  path,
  ...more,
});

test("reads SAST, under the report's scanner", async () => {
  const { results, analyses } = await read(sample('gitlab-json'));
  expect(analyses).toEqual([{ tool: 'semgrep', category: 'sast', isConclusive: true }]);
  expect(countFindings(results)).toBe(3);
  expect(results).toMatchObject([
    { severity: 'high', description: "Possible password: '[redacted]'", evidence: '[redacted]' },
    {
      ruleId: 'bandit.B608',
      title: 'SQL injection',
      affectedUrl: 'app/menu.py',
      line: 14,
      cweId: 'CWE-89',
      remediation: 'Pass its values apart.',
    },
    { cweId: 'CWE-89' },
  ]);
});

test('a secret is one finding in any commit, and its author is not kept', async () => {
  const leak = (secret, sha) => ({
    raw_source_code_extract: secret,
    location: { file: 'a.yml', start_line: 1, commit: { sha, author: 'Commit Author' } },
    identifiers: [identifier('gitleaks_rule_id', 'AWS')],
  });
  const leaks = [leak('plainsecret', 'a1'), leak('plainsecret', 'b2'), leak('othersecret', 'b2')];
  const { results } = await read(report('secret_detection', 'gitleaks', leaks));
  expect(countFindings(results)).toBe(2);
  expect(JSON.stringify(results)).not.toMatch(/plainsecret|othersecret|Author/);
});

test('versions of a dependency are one finding, each with its own fix', async () => {
  const vulnerable = (version) => ({
    name: 'Path traversal',
    cve: 'yarn.lock:kettle:gemnasium:0a1b',
    solution: 'Upgrade to versions 1.4.2, 2.0.1 or above.',
    location: { file: 'yarn.lock', dependency: dependency('kettle', version) },
    identifiers: [identifier('gemnasium', '0a1b', 'Gemnasium-0a1b'), identifier('CVE', 'CVE-2030-1001')],
  });
  const { results } = await read(
    report('dependency_scanning', 'gemnasium', ['1.0.0', '2.0.0'].map(vulnerable)),
  );
  expect(countFindings(results)).toBe(1);
  expect(results).toMatchObject(
    ['1.4.2', '2.0.1'].map((fixedVersion) => ({
      title: 'CVE-2030-1001 in kettle (Path traversal)',
      affectedUrl: 'yarn.lock',
      vulnerabilityIds: ['CVE-2030-1001', 'Gemnasium-0a1b'],
      component: { name: 'kettle', fixedVersion },
    })),
  );
});

test.each([
  ['Upgrade libtea from 1.0-r1 to 1.0-r2', '1.0-r2', 'Upgrade libtea to 1.0-r2.'],
  ['Upgrade libtea to 1:2.0+deb12u1', '1:2.0+deb12u1', 'Upgrade libtea to 1:2.0+deb12u1.'],
  ['No solution provided', undefined, undefined],
  ['Remove it.', undefined, 'Remove it.'],
])("a container's solution %j gives the fix %s", async (solution, fixedVersion, remediation) => {
  const location = { image: 'registry.test/shop:42', dependency: dependency('libtea', '1.0-r1') };
  const vulnerability = { solution, location, identifiers: [identifier('cve', 'CVE-2030-1001')] };
  expect((await read(report('container_scanning', 'trivy', [vulnerability]))).results).toMatchObject([
    {
      affectedUrl: 'registry.test/shop',
      category: 'container_scanning/registry.test/shop',
      component: { fixedVersion },
      remediation,
    },
  ]);
});

test("ZAP's alerts are the findings that its own report gives, also where the file holds both", async () => {
  const name = 'X-Frame-Options Header Not Set';
  const instances = [{ uri: 'https://shop.test/a', method: 'GET', param: 'X-Frame-Options' }];
  const zap = zapJson([{ pluginid: '10020', name, riskcode: '1', instances }]);
  const alert = {
    cve: '10020',
    location: onPage('/b'),
    identifiers: [identifier('ZAProxy_PluginId', '10020', name)],
  };
  const both = await read({ ...zap, ...report('dast', 'zaproxy', [alert]) });

  expect(both).toMatchObject({ format: 'gitlab-json', results: [{ title: name }] });
  expect(both.results.map(identityOf)).toEqual((await read(zap)).results.map(identityOf));
});

test.each([
  ['Missing X-Content-Type-Options header', {}, 1],
  ['Sensitive cookie without Secure attribute', { param: 'sid' }, 1],
  ['HTTP header injection', { param: 'q' }, 2],
])('%s on two pages', async (name, more, count) => {
  const checks = ['/a', '/b'].map((path) => ({ name, location: onPage(path, more) }));
  expect(countFindings((await read(report('dast', 'browserker', checks))).results)).toBe(count);
});

test("masks an API scan's credentials and card numbers, and no other number", async () => {
  const evidence = {
    summary: '378282246310005; order 4111111111111112 at 1893456000000',
    request: {
      method: 'GET',
      url: 'https://shop.test/a',
      headers: [{ name: 'Cookie', value: 'sid=c00kie' }],
    },
    response: { status_code: 200, body: '{"card":"4111 1111 1111 1111"}' },
  };
  const vulnerability = {
    name: 'Sensitive data',
    location: onPage('/a', { hostname: 'shop.test' }),
    evidence,
  };
  expect((await read(report('api_fuzzing', 'gitlab-api-fuzzing', [vulnerability]))).results).toMatchObject([
    {
      affectedUrl: 'https://shop.test/a',
      evidence: [
        'Evidence: [redacted]; order 4111111111111112 at 1893456000000',
        'Request:\nGET https://shop.test/a\nCookie: sid=[redacted]',
        'Response:\n200\n\n{"card":"[redacted]"}',
      ].join('\n\n'),
    },
  ]);
});

test('an older report names a scanner in each result', async () => {
  const vulnerabilities = ['bandit', 'eslint'].map((id) => ({
    message: 'A',
    category: 'sast',
    scanner: { id },
  }));
  expect(await read({ version: '2.3', vulnerabilities })).toMatchObject({ tools: ['bandit', 'eslint'] });
});

test.each([
  [{}, [true]],
  [{ status: undefined }, [false]],
  [{ status: 'failure' }, []],
  [{ messages: [{ level: 'fatal' }] }, []],
])('an empty scan with %j gives the conclusions %j', async (scan, expected) => {
  const { analyses } = await read(report('sast', 'semgrep', [], scan));
  expect(analyses.map(({ isConclusive }) => isConclusive)).toEqual(expected);
});

const inLockFile = (fields) => ({
  location: { file: 'yarn.lock', dependency: dependency('kettle', '1') },
  ...fields,
});

test.each([
  [['CVE-2030-1001', 'CVE-2030-1002'], 'CVE-2030-1001+CVE-2030-1002'],
  [['CVE-2030-1001', 'CVE-2030-1002', 'ACME-7'], 'ACME-7'],
  [['CVE-2030-1001', 'ACME-7'], 'CVE-2030-1001'],
])('a package with the ids %j, in any order, has the rule %s', async (ids, ruleId) => {
  const identifiers = ids.map((id) => identifier(id.split('-')[0], id));
  const both = [identifiers, identifiers.toReversed()].map((each) => inLockFile({ identifiers: each }));
  expect((await read(report('dependency_scanning', 'gemnasium', both))).results).toMatchObject([
    { ruleId },
    { ruleId },
  ]);
});

test('with no identifiers, `cve` gives the CVE or the ZAP rule', async () => {
  const vulnerabilities = [
    inLockFile({ cve: 'debian:12:kettle:CVE-2030-1001', identifiers: [] }),
    { cve: '10038', description: 'No policy is set. Set one.', location: onPage('/a') },
    { cve: '10021', location: onPage('/a') },
  ];
  expect((await read(report('dast', 'zaproxy', vulnerabilities))).results).toMatchObject([
    { vulnerabilityIds: ['CVE-2030-1001'] },
    { ruleId: expect.stringMatching(/^10038/), title: 'No policy is set' },
    { ruleId: '10021' },
  ]);
});

test('a clean container report says that it needs a category', async () => {
  const clean = report('container_scanning', 'trivy', []);
  expect((await read(clean)).warningCodes).toEqual(['needs_category']);
  expect((await read(clean, { category: 'shop' })).warningCodes).toEqual([]);
});

test('knows a report with no version, scan or identifiers by its first result', async () => {
  const vulnerabilities = [
    { name: 'Weak hash', severity: 'Low', location: { file: 'till.py', start_line: 3 } },
  ];
  expect(await read({ vulnerabilities })).toMatchObject({
    format: 'gitlab-json',
    results: [{ title: 'Weak hash', affectedUrl: 'till.py', line: 3 }],
  });
});
