import { expect, test } from '@jest/globals';
import { aFinding, aScan, outlineOf, textOf } from '../test-support/outlines.js';

const titlesOf = (findings) => findings.map(({ title }) => title);
const order = (scanNumber, position, movedAt = '2026-01-01') => ({
  order: { isFromLatest: scanNumber === 2, scanNumber, position, movedAt },
});

test("findings go by severity, then as the latest scan lists them, then by the other scans' lists", () => {
  const ordered = [
    aFinding('high, unseen', { severity: 'high', ...order(1, 9) }),
    aFinding('moved here last', order(2, 0, '2026-01-02')),
    aFinding('was here before', order(2, 0)),
    aFinding('second', order(2, 1)),
    aFinding('from the failed scan', order(3, 0)),
    aFinding('unseen', order(1, 0)),
  ];
  const scans = [aScan(1), aScan(2), aScan(3, { outcome: 'failed' })];
  expect(titlesOf(outlineOf(ordered.toReversed(), scans).open)).toEqual(titlesOf(ordered));
});

test('past the limits, findings are listed in a table, and then counted', () => {
  const findings = Array.from({ length: 2203 }, (_, index) =>
    aFinding(`F${index}`, { severity: index < 2201 ? 'high' : 'low', ...order(1, index) }),
  );
  const text = textOf(outlineOf(findings));
  const further = text.slice(text.indexOf('## Further open findings'));

  expect(text).toContain('The first 200 of 2,203 are given in full');
  expect(text.match(/^### \d+/gm)).toHaveLength(200);
  expect(further.match(/^\| \*\*High/gm)).toHaveLength(2000);
  expect(further).toContain('3 more findings are not listed here: 1 high and 2 low.');
  expect(outlineOf(findings, undefined, 'app.example/')).toMatchObject({
    inFull: { length: 50 },
    maxRows: 500,
  });
});

test.each([
  ['evidence', { evidence: 'line\n'.repeat(61) }],
  ['a step', { reproduction: ['line\n'.repeat(61)] }],
])('%s of very many lines is shortened, and says so', (_, excerpt) => {
  const text = textOf(outlineOf([aFinding('A')]), excerpt);
  expect(text.match(/line$/gm)).toHaveLength(60);
  expect(text).toContain('Shortened for this report');
});

test.each([
  ['did not show that it tested anything', [aScan(1, { checkCount: 0 })]],
  [
    'reached little of the application',
    [aScan(1, { warnings: [{ code: 'thin_coverage', message: 'Thin' }] })],
  ],
  ['lost its login', [aScan(1, { warnings: [{ code: 'login_lost', message: 'Lost' }] })]],
  ['did not complete', [aScan(1), aScan(2, { outcome: 'failed' })]],
])('an empty report warns when the scanner %s', (warning, scans) => {
  expect(textOf(outlineOf([], scans)).split('## Scope')[0]).toContain(warning);
  expect(textOf(outlineOf([]))).not.toContain(warning);
});

test('the scope has the latest scan of each source, and a retest takes the place of none', () => {
  const file = { kind: 'import', tools: ['semgrep'] };
  const text = textOf(outlineOf([], [aScan(1), aScan(2, file), aScan(3), aScan(4, { kind: 'retest' })]));

  expect(text.match(/scan-\d/g)).toEqual(['scan-4', 'scan-3', 'scan-2']);
  expect(text).toContain('Anything but the chosen findings');
  expect(text).toContain('a file shows what was found and not what was tested');
});

test('a package has its best upgrade, and its findings their versions and first ids', () => {
  const alpha = (fixedVersion) => ({ name: 'alpha', version: '1.0.0', fixedVersion, ecosystem: 'npm' });
  const findings = ['1.0.1', '1.2.0', null].map((fix) => aFinding(`To ${fix}`, { component: alpha(fix) }));
  const vulnerabilityIds = Array.from({ length: 2000 }, (_, at) => `CVE-2030-${1000 + at}`);
  const excerpt = { component: alpha('1.2.0'), affectedVersions: ['1.0.0', '0.9.0'], vulnerabilityIds };
  const text = textOf(outlineOf(findings), excerpt);

  expect(text).toContain('| alpha 1.0.0 (npm) | 3 medium | 1.2.0 | 2 | 1 |');
  expect(text).toContain('(1.0.0, fixed in 1.0.1)');
  expect(text).toMatch(
    /Package.*alpha 0.9.0, 1.0.0 \(npm\)\n.*Fixed in.*1.2.0\n.*CVE-2030-1019 and 1980 more/,
  );
});

test('findings that were copied without a package give no table of packages', () => {
  expect(textOf(outlineOf([aFinding('Page')]))).not.toMatch(/package/i);
});

test('a dismissal in doubt is to be reviewed, and is not called more severe', () => {
  const text = textOf(
    outlineOf([aFinding('Twin', { userStatus: 'false_positive', isDismissalInDoubt: true })]),
  );

  expect(text).toContain('1 dismissed finding was matched to a later result by order alone');
  expect(text).toMatch(/To be reviewed.*Twin.*A false positive, perhaps of another result/s);
  expect(text).not.toContain('has since been found to be more severe');
});
