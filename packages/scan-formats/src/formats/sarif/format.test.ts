import { expect, test } from '@jest/globals';
import { countFindings, DEFAULT_URL, read } from '../../test-support/read.js';
import { inFile, sarif, VECTOR } from '../../test-support/samples.js';

const aResult = (fields) => ({
  ruleId: 'eval',
  message: { text: 'Avoid eval' },
  locations: inFile('a.js', 1),
  ...fields,
});
const resultsOf = async (results, run) => (await read(sarif(results.map(aResult), run))).results;
const anchorsOf = async (...results) => (await resultsOf(results)).map(({ anchor }) => anchor);

test('joins a result to its rule, which may come after it', async () => {
  const rule = {
    id: 'eval',
    shortDescription: { text: 'Code injection' },
    fullDescription: { text: 'Input is run.' },
    messageStrings: { found: { text: '{0} reaches eval {{here}}' } },
    help: { text: 'Parse it.' },
    helpUri: 'https://docs.test/eval',
    properties: { tags: ['external/cwe/cwe-095'], cvssVector: VECTOR },
  };
  const result = {
    ruleId: undefined,
    rule: { index: 0, toolComponent: { index: 0 } },
    message: { id: 'found', arguments: ['q'] },
    locations: inFile('a.js', 7, 'eval(q)'),
  };
  const tool = { driver: { name: 'Lint' }, extensions: [{ rules: [rule] }] };

  expect(await resultsOf([result], { tool })).toMatchObject([
    {
      tool: 'Lint',
      ruleId: 'eval',
      title: 'Code injection',
      scope: 'code',
      affectedUrl: 'a.js',
      line: 7,
      cweId: 'CWE-95',
      cvssVector: VECTOR,
      description: 'q reaches eval {here}\n\nInput is run.\n\nReferences: https://docs.test/eval',
      evidence: 'eval(q)',
      remediation: 'Parse it.',
    },
  ]);
});

const scored = (score) => ({ properties: { 'security-severity': score } });

test.each([
  [{}, {}, 'medium'],
  [{}, { defaultConfiguration: { level: 'note' } }, 'low'],
  [{ level: 'none' }, { defaultConfiguration: { level: 'error' } }, 'info'],
  [{ level: 'note' }, scored('9.8'), 'critical'],
  [scored(3.1), scored('9.8'), 'low'],
  [{ level: 'error' }, scored('Medium'), 'medium'],
  [{ level: 'error', properties: { cvssv3_baseScore: 6.1 } }, {}, 'medium'],
  [
    { level: 'warning' },
    { properties: { cvssv3_baseSeverity: 'CRITICAL', cvssv2_severity: 'HIGH' } },
    'critical',
  ],
  [{ level: 'error', properties: { cvssv2_severity: 'LOW' } }, {}, 'low'],
  [{ level: 'error', properties: { cvssVector: VECTOR, cvssv2_severity: 'LOW' } }, {}, 'medium'],
  [{ level: 'note', properties: { issue_severity: 'HIGH', cvssScore: 5 } }, {}, 'high'],
  [{ level: 'warning', properties: { severity: 'warning', cvssScore: 9.8 } }, {}, 'critical'],
  [{ level: 'error', properties: { cvssScore: 0, severity: 'unknown' } }, {}, 'high'],
  [{ properties: { cvssScore: 5 } }, scored('9.8'), 'critical'],
  [{ level: 'error' }, { defaultConfiguration: { level: 'note' }, properties: { severity: 'low' } }, 'high'],
  [{ kind: 'review' }, { defaultConfiguration: { level: 'error' } }, 'info'],
  [{ kind: 'open', level: 'error' }, {}, 'high'],
  [{ kind: 'open' }, scored('9.8'), 'critical'],
])('a result with %j and a rule with %j is %s', async (result, rule, severity) => {
  expect(await resultsOf([result], { rules: [{ id: 'eval', ...rule }] })).toMatchObject([{ severity }]);
});

test.each([
  { uri: './src/a%20b.js' },
  { uri: 'src\\a b.js', uriBaseId: '%SRCROOT%' },
  { uri: 'a b.js', uriBaseId: 'SRC' },
  { uri: 'file:///C:/build/7/src/a%20b.js' },
  { index: 0 },
])('%j is the same file', async (artifactLocation) => {
  const run = {
    artifacts: [{ location: { uri: 'src/a b.js' } }],
    originalUriBaseIds: { ROOT: { uri: 'file:///c:/build/7/' }, SRC: { uri: 'src/', uriBaseId: 'ROOT' } },
  };
  const results = await resultsOf([{ locations: [{ physicalLocation: { artifactLocation } }] }], run);
  expect(results).toMatchObject([{ affectedUrl: 'src/a b.js' }]);
});

test('a web URL is a page, and no place at all is the target', async () => {
  const results = await resultsOf([
    { locations: inFile('https://shop.test/a') },
    { webRequest: { target: 'https://shop.test/b', method: 'POST' } },
    { locations: [] },
    { locations: [], message: { text: 'Something else' } },
  ]);
  expect(results.slice(0, 3)).toMatchObject([
    { scope: 'page', affectedUrl: 'https://shop.test/a' },
    { scope: 'page', affectedUrl: 'https://shop.test/b', method: 'POST' },
    { scope: 'page', affectedUrl: DEFAULT_URL },
  ]);
  expect(countFindings(results)).toBe(4);
});

test("the anchor is the tool's fingerprint, else the snippet, else the order", async () => {
  const placeholder = { fingerprints: { 'matchBasedId/v1': 'requires login' } };
  expect(
    await anchorsOf(
      { partialFingerprints: { primaryLocationLineHash: 'f00d:1' } },
      { fingerprints: { long: 'x'.repeat(201) } },
      { locations: inFile('a.js', 5, 'eval(a)') },
      { ...placeholder, locations: inFile('a.js', 100, 'requires login') },
      { ...placeholder, locations: inFile('a.js', 20, 'requires login') },
    ),
  ).toEqual(['f00d:1', ...Array(2).fill(expect.stringMatching(/^[\da-f]{32}$/)), '#2', '#1']);
});

test('moved and indented code keeps its anchor, and a copy gets its own', async () => {
  const [anchor] = await anchorsOf({ locations: inFile('a.js', 5, 'eval(a, b)') });
  expect(
    await anchorsOf(
      { locations: inFile('a.js', 90, 'eval(a, b)') },
      { locations: inFile('a.js', 40, '\teval(a,\n  b)') },
    ),
  ).toEqual([`${anchor}#2`, anchor]);
});

test('results that wait for their rules all come back', async () => {
  const many = Array.from({ length: 1500 }, (_, index) => ({
    message: { text: 'x'.repeat(1000) },
    locations: inFile('a.js', index + 1),
  }));
  expect(await anchorsOf(...many)).toEqual(many.map((_, index) => `#${index + 1}`));
});

test.each([
  [[{ kind: 'inSource' }], { status: 'accepted_risk' }],
  [
    [{ status: 'rejected' }, { status: 'accepted', justification: 'Internal' }],
    { status: 'accepted_risk', note: 'Internal' },
  ],
  [[{ justification: 'A false positive' }], { status: 'false_positive', note: 'A false positive' }],
  [[{ justification: 'Not a false positive' }], { status: 'accepted_risk', note: 'Not a false positive' }],
  [[{ justification: 'Not really a false positive' }], expect.objectContaining({ status: 'accepted_risk' })],
  [
    [{ justification: 'Not reachable, so a false positive' }],
    expect.objectContaining({ status: 'false_positive' }),
  ],
  [[{ properties: { falsePositive: true } }], { status: 'false_positive' }],
  [[{ status: 'underReview' }, { status: 'rejected' }], undefined],
])('the suppressions %j give %j', async (suppressions, triage) => {
  expect((await resultsOf([{ suppressions }]))[0].triage).toEqual(triage);
});

test.each([
  ...['fail', 'open', 'review', 'informational', 'unheardOf'].map((kind) => [{ kind }, 1]),
  [{ kind: 'pass' }, 0],
  [{ kind: 'notApplicable' }, 0],
  [{ baselineState: 'absent' }, 0],
])('%j counts as %d results', async (result, count) => {
  expect(await resultsOf([result])).toHaveLength(count);
});

test('a result that is only for review leaves a failure its anchor', async () => {
  const review = { kind: 'review', locations: inFile('a.js', 1) };
  expect(await anchorsOf(review, { locations: inFile('a.js', 9) })).toEqual(['review/', '#1']);
});

test("a secret scanner's snippet is masked", async () => {
  const tool = { driver: { name: 'Gitleaks' } };
  const results = await resultsOf([{ locations: inFile('a.js', 1, 'plainsecret') }], { tool });
  expect(results).toMatchObject([
    { evidence: '[redacted]', anchor: expect.stringMatching(/^secret\/[\da-f]{32}$/) },
  ]);
});

test('a leaked secret is high, unless its tool rates it', async () => {
  const locations = inFile('a.js', 1, 'plainsecret');
  const tool = { driver: { name: 'Gitleaks' } };
  const results = await resultsOf([{ locations }, { locations, level: 'warning' }], { tool });
  expect(results).toMatchObject([{ severity: 'high' }, { severity: 'medium' }]);
});

test.each(['hardcoded_sql_expressions', 'logger-credential-disclosure', 'B108'])(
  'the snippet of %s is kept',
  async (ruleId) => {
    const results = await resultsOf([{ ruleId, locations: inFile('a.py', 1, 'run("plain")') }]);
    expect(results).toMatchObject([{ evidence: 'run("plain")' }]);
  },
);

test("a word of a secret rule's message is kept, though its snippet has it too", async () => {
  const text = 'A password is in plain text.';
  const locations = inFile('a.js', 1, 'password.type = "text"');
  expect(await resultsOf([{ ruleId: 'B105', message: { text }, locations }])).toMatchObject([
    { title: text },
  ]);
});

test('two results whose fingerprints differ only in a secret stay apart', async () => {
  const results = [1, 2].map((line) => ({
    fingerprints: { v1: `password=hunter${line}` },
    locations: inFile('a.js', line),
  }));
  expect(new Set(await anchorsOf(...results)).size).toBe(2);
});

test('a tool is listed only if all its runs list their results', async () => {
  const run = (name, fields) => ({ tool: { driver: { name } }, results: [], ...fields });
  const runs = [
    run('Clean'),
    run('Silent', { results: null }),
    run('Crashed', { invocations: [{ executionSuccessful: false }] }),
    run('CRASHED'),
  ];
  expect(await read({ runs, version: '2.1.0' })).toMatchObject({
    tools: ['Clean'],
    warningCodes: ['incomplete_run'],
  });
});
