import { expect, test } from '@jest/globals';
import { countFindings, identityOf, read, refusalOf } from '../../test-support/read.js';
import { inFile, sample, sarif } from '../../test-support/samples.js';

const leak = (fields = {}) => ({
  RuleID: 'generic-api-key',
  Description: 'Generic key',
  File: 'conf/app.yml',
  StartLine: 3,
  Match: `till: ${fields.Secret ?? 'plainsecret'}`,
  Secret: 'plainsecret',
  ...fields,
});
const findingsIn = async (...leaks) => countFindings((await read(leaks.map(leak))).results);

test('keeps what a leak says, but not who committed it', async () => {
  const { results } = await read(sample('gitleaks-json'));
  expect(results[0]).toMatchObject({
    tool: 'gitleaks',
    ruleId: 'generic-api-key',
    severity: 'high',
    scope: 'code',
    affectedUrl: 'conf/till.toml',
    line: 3,
    cweId: 'CWE-798',
    description: 'A key of the café’s till\n\nCommit: 9d1c0ffee0',
    evidence: 'till = "[redacted]"',
  });
  expect(JSON.stringify(results)).not.toMatch(/author|Add settings/i);
});

test('a secret is one finding whatever its commit, line and tags, and another secret is another', async () => {
  expect(await findingsIn({ Commit: 'a1' }, { Commit: 'b2', StartLine: 9, Tags: ['LOW'] })).toBe(1);
  expect(await findingsIn({}, { Secret: 'othersecret' }, { File: 'b.yml' })).toBe(3);
});

test('a secret that Gitleaks redacted goes by the text round it', async () => {
  const redacted = (name, Commit) => ({ Secret: 'REDACTED', Match: `${name}: REDACTED`, Commit });
  const [first, moved] = [redacted('till', 'a1'), { ...redacted('till', 'b2'), StartLine: 9 }];

  expect(await findingsIn(first, moved, redacted('mail', 'a1'))).toBe(2);
  expect(await findingsIn(first, { ...moved, Commit: 'a1' })).toBe(2);
  expect(await findingsIn({ ...first, Entropy: 3.5 }, { ...moved, Entropy: 4.25 })).toBe(2);
  const bare = { ...first, Match: 'REDACTED' };
  expect(await findingsIn(bare, { ...bare, StartLine: 9 }, { ...bare, Commit: 'b2' })).toBe(3);
});

test('gives the finding that its SARIF gives', async () => {
  const result = { ruleId: 'generic-api-key', locations: inFile('conf/app.yml', 3, 'plainsecret') };
  const files = [[leak()], sarif([result], { tool: { driver: { name: 'gitleaks' } } })];
  const [json, other] = await Promise.all(files.map(async (file) => (await read(file)).results[0]));
  expect(identityOf(json)).toBe(identityOf(other));
});

test.each([
  [{ Secret: 'abc' }, 'till: [redacted]'],
  [{ Secret: 'conf' }, 'till: [redacted]'],
  [{ Match: 'cGxhaW5zZWNyZXQ=' }, '[redacted]'],
])('hides the secret in %j', async (fields, evidence) => {
  expect((await read([leak(fields)])).results).toMatchObject([{ evidence, affectedUrl: 'conf/app.yml' }]);
});

test('reads version 7, however long its first line, and shows none of that line', async () => {
  const line = `a = "plainsecret"; b = "othersecret"; ${'x'.repeat(70_000)}`;
  const file = await read([{ line, lineNumber: 5, offender: 'plainsecret', rule: 'AWS', file: 'a.js' }]);
  expect(file.results).toMatchObject([
    { ruleId: 'AWS', affectedUrl: 'a.js', line: 5, evidence: '[redacted]' },
  ]);
});

test.each([
  ['null\n', undefined],
  ['null', 'gitleaks'],
  ['[]\n', 'gitleaks'],
  ['[ ]', 'gitleaks-json'],
])('%j, said to be %s, is an empty report that does not show success', async (file, format) => {
  expect(await read(file, { format })).toMatchObject({
    format: 'gitleaks-json',
    parsed: 0,
    analyses: [{ tool: 'gitleaks', isConclusive: false }],
  });
});

test("a hint does not make an empty list another tool's, if that never writes one", async () => {
  expect(await read('[]', { format: 'json' })).toMatchObject({ format: 'nuclei-json' });
  expect(await refusalOf('[]', { format: 'semgrep' })).toContain('looks like Nuclei JSON');
});

test('a redacted secret with no text round it goes by its entropy', async () => {
  const identityAt = async (Entropy) =>
    identityOf((await read([leak({ Secret: 'REDACTED', Match: 'REDACTED', Entropy })])).results[0]);
  expect(new Set(await Promise.all([3.5, 3.5, 4.25].map(identityAt))).size).toBe(2);
});

test("its SARIF's title is not the rule's pattern", async () => {
  const rules = [{ id: 'key', name: 'Till key', shortDescription: { text: '(?i)till[0-9]{8}' } }];
  const file = sarif([{ ruleId: 'key', locations: inFile('a', 1, 'plainsecret') }], {
    tool: { driver: { name: 'gitleaks', rules } },
  });
  expect((await read(file)).results).toMatchObject([{ title: 'Till key' }]);
});
