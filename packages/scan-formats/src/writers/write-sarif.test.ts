import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { hasPublicData, publicDataPath } from '@sortie/testing';
import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import fc from 'fast-check';
import { aFinding, hostileFindings, IN_A_PACKAGE, SUBJECT, written } from './test-support/findings.js';
import { MAX_RESULTS_PER_RUN } from './write-sarif.js';

const logOf = async (findings) => JSON.parse(await written('sarif', findings));
const runOf = async (...findings) => (await logOf(findings.map(aFinding))).runs[0];
const resultOf = async (fields) => (await runOf(fields)).results[0];
const forHostileFindings = (check) =>
  fc.assert(
    fc.asyncProperty(hostileFindings, async (findings) => check(await logOf(findings), findings)),
    { seed: 1, numRuns: 150 },
  );

function bandOf(score) {
  if (score > 9) return 'critical';
  if (score >= 7 && score < 9) return 'high';
  if (score >= 4 && score < 7) return 'medium';
  if (score > 0 && score < 4) return 'low';
  return score === 0 ? 'info' : undefined;
}

(hasPublicData ? test : test.skip)('any findings give a log that meets the SARIF schema', () => {
  const schema = JSON.parse(readFileSync(publicDataPath('reference/sarif-schema-2.1.0.json'), 'utf8'));
  const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);
  return forHostileFindings((log) => expect(validate(log) || validate.errors).toBe(true));
});

test("any findings give a log that meets GitHub's rules", () =>
  forHostileFindings(({ runs: [{ tool, results }] }, findings) => {
    const { rules } = tool.driver;
    expect(new Set(rules.map(({ id }) => id)).size).toBe(rules.length);
    expect(results).toHaveLength(findings.length);

    for (const [index, { ruleId, ruleIndex, message, locations }] of results.entries()) {
      const { id, shortDescription, fullDescription, help, properties } = rules[ruleIndex];
      expect(id).toBe(ruleId);
      expect(id).toMatch(/^[!-~]{1,255}$/);
      for (const { text } of [shortDescription, fullDescription]) expect(text).toMatch(/^\S.{0,1023}$/s);
      expect(properties['security-severity']).toMatch(/^\d+\.\d$/);
      const worst = results.findIndex((result) => result.ruleId === ruleId);
      expect(bandOf(Number(properties['security-severity']))).toBe(findings[worst].severity);
      expect(bandOf(Number(results[index].properties['security-severity']))).toBe(findings[index].severity);

      for (const { text } of [shortDescription, fullDescription, help, message]) {
        expect(text).toMatch(/\S/);
        expect(text.replace(/\\.|\{\{|\}\}/g, 'x')).not.toMatch(/[{}[\]<`\\]|^#/m);
      }

      const { artifactLocation, region } = locations[0].physicalLocation;
      expect(artifactLocation.uri).toMatch(/^[^/:][^:]*$/);
      expect(artifactLocation.uri.split('/')).not.toContain('..');
      expect(Object.keys(region)).toEqual(['startLine', 'startColumn', 'endLine', 'endColumn']);
    }
  }));

test("no findings give one empty run in the target's category, which closes its alerts", async () => {
  expect((await logOf([])).runs).toMatchObject([
    {
      automationDetails: { id: `sortie/${SUBJECT.target.id}/` },
      results: [],
      tool: { driver: { name: 'Sortie', rules: [] } },
    },
  ]);
});

test('a page has its real URL in the message and the request', async () => {
  const { results, tool } = await runOf({ method: 'GET', parameter: 'q', cweId: 'CWE-79', evidence: 'Seen' });

  expect(results[0]).toMatchObject({
    ruleId: 'default/reflected-input',
    level: 'warning',
    message: { text: 'Input is reflected at https://shop.test:8443/search?q=1 (parameter q)\n\nSeen' },
    webRequest: { target: 'https://shop.test:8443/search?q=1', method: 'GET' },
    partialFingerprints: { primaryLocationLineHash: 'v1:abc' },
  });
  expect(tool.driver.rules[0].properties.tags).toEqual(['security', 'external/cwe/cwe-079']);
});

test.each([
  [{}, 'shop.test%3A8443/search', 1],
  [{ affectedUrl: '/caf%C3%A9' }, 'shop.test%3A8443/caf%C3%A9', 1],
  [{ affectedUrl: 'https://shop.test/orders/17' }, 'shop.test/orders/%7Bid%7D', 1],
  [{ scope: 'site' }, 'shop.test%3A8443', 1],
  [{ scope: 'code', affectedUrl: 'src\\my app.ts', line: 12 }, 'src/my%20app.ts', 12],
])('%j is at %s, line %i', async (fields, uri, startLine) => {
  const [{ physicalLocation }] = (await resultOf(fields)).locations;
  expect(physicalLocation).toMatchObject({ artifactLocation: { uri }, region: { startLine } });
});

test.each([
  ['{0} [a](b) <i>', String.raw`{{0}} \[a\](b) \<i>`],
  ['# a\n1. b', '\\# a\n1\\. b'],
  ['a_b _c_ ?a=1&b=2 &lt;', String.raw`a_b \_c\_ ?a=1&b=2 \&lt;`],
])('%j stays text as %j', async (description, text) => {
  expect((await runOf({ description })).tool.driver.rules[0].fullDescription).toEqual({ text });
});

test("a rule's findings share it, and a milder one says how severe it is", async () => {
  const { results, tool } = await runOf({ severity: 'high' }, { severity: 'low' });

  expect(tool.driver.rules).toMatchObject([{ id: 'default/reflected-input' }]);
  expect(results).toMatchObject([
    { ruleIndex: 0, level: 'error', message: { text: expect.not.stringContaining('severity') } },
    { ruleIndex: 0, level: 'note', message: { text: expect.stringContaining('this finding is low') } },
  ]);
});

test("a finding's rule id depends neither on the other findings nor on its own severity", () =>
  forHostileFindings(async ({ runs: [{ results }] }, findings) => {
    for (const [index, finding] of findings.entries())
      expect((await resultOf({ ...finding, severity: 'low' })).ruleId).toBe(results[index].ruleId);
  }));

test("a person's retest is labelled as theirs, and stays text", async () => {
  const manualRetest = { by: '[Ana](x)', at: '2030-01-30T08:00:00.000Z', note: 'Gone.\n# Really' };
  const { message, properties } = await resultOf({ userStatus: 'fixed', manualRetest });

  expect(message.text).toContain(
    String.raw`Retested by \[Ana\](x) on 2030-01-30, and found fixed: Gone. # Really`,
  );
  expect(properties.manualRetest).toEqual(manualRetest);
});

test('only a dismissed finding is suppressed, with its note', async () => {
  expect((await resultOf({ userStatus: 'accepted_risk', note: 'Old shop' })).suppressions).toEqual([
    { kind: 'external', status: 'accepted', justification: 'Old shop' },
  ]);
  expect((await resultOf({ userStatus: 'in_progress', note: 'Soon' })).suppressions).toBeUndefined();
});

test('results beyond the limit go into a further run, with its own category and rules', async () => {
  const { runs } = await logOf(Array(MAX_RESULTS_PER_RUN + 1).fill(aFinding()));

  expect(runs.map(({ results, tool }) => [results.length, tool.driver.rules.length])).toEqual([
    [MAX_RESULTS_PER_RUN, 1],
    [1, 1],
  ]);
  expect(runs[1].automationDetails.id).toBe(`sortie/${SUBJECT.target.id}/part-2/`);
});

test.each([
  [['zap'], 'zap/'],
  [['semgrep', 'bandit'], 'bandit+semgrep/'],
  [['a/b c'], 'a%2Fb%20c/'],
  [[], ''],
])('a scan by %j has its own category, even with no findings', async (sources, category) => {
  const { runs } = JSON.parse(await written('sarif', [], { ...SUBJECT, sources }));
  expect(runs[0].automationDetails.id).toBe(`sortie/${SUBJECT.target.id}/${category}`);
});

test('alerts that only their names tell apart have a rule each, whatever else is exported', async () => {
  const titles = ['CSP: Wildcard Directive', 'CSP: Notices'];
  const alerts = titles.map((title) => ({
    tool: 'zap',
    ruleId: '10055',
    title,
    anchor: title.toLowerCase(),
  }));
  const { results, tool } = await runOf(...alerts);

  expect(results.map(({ ruleIndex }) => tool.driver.rules[ruleIndex].shortDescription.text)).toEqual(titles);
  expect((await resultOf(alerts[1])).ruleId).toBe(results[1].ruleId);
});

test('a result has its ids and package, and each package has a rule of its own', async () => {
  const { tool, vulnerabilityIds, component, affectedVersions } = IN_A_PACKAGE;
  const other = { ...IN_A_PACKAGE, component: { ...component, name: 'beta', fixedVersion: null } };
  const { results } = await runOf(IN_A_PACKAGE, other);

  expect(results.map(({ ruleId }) => ruleId)).toEqual([
    'trivy/CVE-2030-1111/alpha',
    'trivy/CVE-2030-1111/beta',
  ]);
  expect(results[0].properties).toMatchObject({ tool, vulnerabilityIds, component, affectedVersions });
  expect(results[0].message.text).toContain(
    'Package: alpha 1.9.0, 1.10.0 (npm). Fixed in: 1.10.2. Vulnerability: CVE-2030-1111, GHSA-aaaa-bbbb-2222.',
  );
  expect(results[1].message.text).toContain('Fixed in: No version reported.');
});
