import { expect, test } from '@jest/globals';
import { read, refusalOf } from '../../test-support/read.js';
import { VECTOR } from '../../test-support/samples.js';
import { aFinding, written } from '../../writers/test-support/findings.js';

const acceptedUntil = '2031-01-31T00:00:00.000Z';

const PAGE = {
  tool: 'zap',
  ruleId: '-1',
  title: "=1+1 and '=2",
  severity: 'high',
  scope: 'site',
  affectedUrl: 'https://shop.test/a',
  locations: ['https://shop.test/a', 'https://shop.test/b'],
  method: 'POST',
  parameter: "'@q",
  cweId: 'CWE-79',
  cvssVector: VECTOR,
  cvssScore: 6.1,
  description: '- One, "two"\n- Three',
  evidence: '＝1',
  reproduction: ['Open it.', 'Look.'],
  remediation: 'Encode it.',
};
const CODE = { tool: 'lint', scope: 'code', affectedUrl: 'C:\\@app\\a.js', line: 3, anchor: '#2' };
const FINDINGS = [
  aFinding({ ...PAGE, userStatus: 'accepted_risk', note: '+1 from Ann', acceptedUntil }),
  aFinding({ ...CODE, anchor: null }),
  aFinding({ ...CODE, ruleId: null, userStatus: 'false_positive' }),
];
const TRIAGE = [
  { status: 'accepted_risk', note: '+1 from Ann', acceptedUntil },
  undefined,
  { status: 'false_positive' },
];

test.each(['json', 'csv'])('an export in %s comes back whole', async (format) => {
  const file = await read(await written(format, FINDINGS));
  expect(file).toMatchObject({
    tools: ['lint', 'zap'],
    warnings: [],
    results: [PAGE, { ...CODE, anchor: undefined }, { ...CODE, ruleId: undefined }],
  });
  expect(file.results.map(({ triage }) => triage)).toEqual(TRIAGE);
});

test('an export in SARIF keeps its triage', async () => {
  const { results } = await read(await written('sarif', FINDINGS));
  expect(results.map(({ triage }) => triage)).toEqual(TRIAGE);
});

test('takes keys in any order, and fields that it does not know', async () => {
  const file = await read({
    findings: [aFinding({ colour: 'red' })],
    extra: {},
    version: 1,
    format: 'sortie-findings',
  });
  expect(file).toMatchObject({ format: 'sortie-json', parsed: 1, results: [{ ruleId: 'reflected-input' }] });
});

test('reads back the fields that need no reader of their own, masked and checked', async () => {
  const findings = ['recon', 'token=k3y9f8e7d6', {}].map((agent) => aFinding({ agent }));
  const file = await read({ format: 'sortie-findings', version: 1, findings });
  expect(file.results.map(({ agent }) => agent)).toEqual(['recon', 'token=[redacted]', undefined]);
  expect(file.warningCodes).toEqual(['invalid_field']);
});

test('refuses a later version', async () => {
  expect(await refusalOf({ format: 'sortie-findings', version: 2, findings: [{}] })).toContain(
    'The export has version 2, and this server reads version 1',
  );
});
