import { expect, test } from '@jest/globals';
import { findingsExport } from '@sortie/contracts';
import { fromSafeCell } from '@sortie/domain';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { aFinding, hostileFindings, IN_A_PACKAGE, SUBJECT, written } from './test-support/findings.js';
import { writeFindings } from './write-findings.js';

const HEADER =
  'Id,Title,Severity,Status,Presence,Tool,Rule Id,Scope,Url,Line,Anchor,Method,Parameter,CweId,CVSS Vector,' +
  'CVSS Score,Description,Evidence,Steps To Reproduce,Mitigation,Locations,Note,Accepted Until,First Seen,' +
  'Last Seen,Due,' +
  'Manual Retest By,Manual Retest At,Manual Retest Note,' +
  'Vulnerability Ids,Component,Component Version,Fixed Version,Ecosystem,Purl,Affected Versions';

test('JSON meets its contract, and keeps every finding as it is', () =>
  fc.assert(
    fc.asyncProperty(hostileFindings, async (findings) => {
      const file = findingsExport.parse(JSON.parse(await written('json', findings)));
      expect(file).toEqual({ format: 'sortie-findings', version: 1, ...SUBJECT, findings });
    }),
    { seed: 1, numRuns: 50 },
  ));

test('CSV has a byte-order mark, its header, quotes and CRLF, even without findings', async () => {
  expect(await written('csv', [])).toBe(`\uFEFF"${HEADER.replaceAll(',', '","')}"\r\n`);
});

test('CSV gives lists a line for each item, and nothing for what is missing', async () => {
  const finding = aFinding({ reproduction: ['One', 'Two'], locations: ['/a', '/b'], cvssScore: 0 });
  const [row] = parse(await written('csv', [finding]), { bom: true, columns: true });

  expect(row).toMatchObject({
    Status: 'open',
    'Steps To Reproduce': 'One\nTwo',
    Locations: '/a\n/b',
    'CVSS Score': '0',
    Note: '',
  });
});

test("CSV has a finding's ids and package", async () => {
  const [row] = parse(await written('csv', [aFinding(IN_A_PACKAGE)]), { bom: true, columns: true });

  expect(Object.values(row).slice(-7)).toEqual([
    'CVE-2030-1111\nGHSA-aaaa-bbbb-2222',
    ...['alpha', '1.10.0', '1.10.2', 'npm', 'pkg:npm/alpha@1.10.0'],
    '1.10.0\n1.9.0',
  ]);
});

test('no cell of a CSV file is a formula, and each reads back as it was', () =>
  fc.assert(
    fc.asyncProperty(hostileFindings, async (findings) => {
      const rows = parse(await written('csv', findings), { bom: true, columns: true });
      expect(rows.flatMap(Object.values).filter((cell) => /^\s*[=+\-@＝]/.test(cell))).toEqual([]);
      expect(rows.map((row) => fromSafeCell(row.Evidence))).toEqual(findings.map(({ evidence }) => evidence));
    }),
    { seed: 1, numRuns: 50 },
  ));

test.each(['sarif', 'csv', 'json'])('%s writes a finding before it reads the next', async (format) => {
  let text = '';
  async function* findings() {
    yield aFinding({ title: 'First' });
    expect(text).toContain('First');
    yield aFinding({ title: 'Second' });
  }
  for await (const piece of writeFindings(format, SUBJECT, findings())) text += piece;
  expect(text).toContain('Second');
});
