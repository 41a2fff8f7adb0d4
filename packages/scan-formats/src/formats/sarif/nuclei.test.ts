import { expect, test } from '@jest/globals';
import { countFindings, read } from '../../test-support/read.js';
import { inFile, nucleiResult } from '../../test-support/samples.js';

const URL = 'https://shop.test/.git/config';

function nucleiSarif({ place = URL, score = '5', tags = [], ...fields } = {}) {
  const rule = {
    id: 'git-config',
    name: 'Git config',
    help: { text: 'It is public.\nRemediation: Deny it.' },
    properties: { 'security-severity': score, tags: ['security', 'external/cwe/cwe-538', ...tags] },
  };
  const result = {
    ruleId: 'git-config',
    kind: 'open',
    level: 'note',
    message: { text: `Git config (git-config) found on shop.test` },
    locations: [{ ...inFile('http/exposures/git-config.yaml')[0], message: { text: place } }],
    ...fields,
  };
  return {
    version: '2.1.0',
    runs: [{ tool: { driver: { name: 'Nuclei', rules: [rule] } }, results: [result] }],
  };
}

const resultOf = async (file) => (await read(file)).results[0];

test('a match is about its URL, and not about its template', async () => {
  const text = `Git config found\nProtocol: http\nReproduce:\n\`\`\`bash\ncurl '${URL}'\n\`\`\``;
  expect(await resultOf(nucleiSarif({ message: { text } }))).toMatchObject({
    tool: 'nuclei',
    title: 'Git config',
    severity: 'medium',
    scope: 'page',
    affectedUrl: URL,
    cweId: 'CWE-538',
    remediation: 'Deny it.',
    reproduction: [`curl '${URL}'`],
  });
});

test.each([
  [{ properties: { 'matched-at': URL, matcher: 'core' } }, { 'matcher-name': 'core' }],
  [{ kind: 'Open' }, {}],
  [{ place: 'https:/shop.test/.git/config' }, {}],
  [{ place: 'shop.test:22' }, { type: 'tcp', 'matched-at': 'shop.test:22' }],
])('%j is the finding that its JSON gives', async (inSarif, inJson) => {
  const results = [await resultOf(nucleiSarif(inSarif)), await resultOf(nucleiResult(inJson))];
  expect(countFindings(results)).toBe(1);
});

test.each([
  ['error', '9.4', 'critical'],
  ['error', '5.3', 'high'],
  ['note', '7.5', 'medium'],
  ['note', '2', 'low'],
  ['none', '1', 'info'],
  ['none', '9.5', 'info'],
])('the level %s with the score %s is %s', async (level, score, severity) => {
  expect(await resultOf(nucleiSarif({ level, score }))).toMatchObject({ severity });
});

test('a host with no scheme is a site', async () => {
  const result = await resultOf(nucleiSarif({ place: 'shop.test/app' }));
  expect(result).toMatchObject({ scope: 'site', affectedUrl: 'shop.test/app' });
});

test('an unknown severity gives a warning', async () => {
  const { warningCodes } = await read(nucleiSarif({ level: 'none', score: '9.5' }));
  expect(warningCodes).toEqual(['unknown_severity']);
});

test('what a template about tokens extracts is masked', async () => {
  const file = nucleiSarif({
    tags: ['token'],
    message: { text: 'Found\nExtracted Results: plainsecret' },
    properties: { 'extracted-results': ['plainsecret'] },
  });
  const result = await resultOf(file);
  expect(result.evidence).toBe('Extracted: [redacted]');
  expect(JSON.stringify(result)).not.toContain('plainsecret');
});
