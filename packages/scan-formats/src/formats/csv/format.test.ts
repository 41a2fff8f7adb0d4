import { expect, test } from '@jest/globals';
import { countFindings, read, refusalOf } from '../../test-support/read.js';

const EXPECTED = { tool: 'csv', title: 'XSS', severity: 'high', affectedUrl: 'shop.test/a', cvssScore: 7.5 };

const rowWith = async (headings, cells) => {
  const file = await read(`Title,Severity,Url,${headings}\nXSS,High,shop.test,${cells}\n`);
  return { ...file.results[0], warningCodes: file.warningCodes };
};

test.each([
  'Title,Severity,Url,CVSS Score\nXSS,High,shop.test/a,7.5',
  'Title;Severity;Url;CVSS Score\nXSS;High;shop.test/a;7,5',
  'Title\tNotes\tSeverity\tUrl\tCVSS Score\nXSS\t\tHigh\tshop.test/a\t7.5',
  'Title,Severity,Url,CVSS Score\nXSS,Ｈｉｇｈ,shop.test/a,7.50E+00',
  'sep=;\nTitle;Severity;Url;CVSS Score\nXSS;High;shop.test/a;7,5',
  '[Draft] 5" report,,,\n\nTitle,Severity,Url,CVSS Score\n,,,\nXSS,High,shop.test/a,7.5\n\nTotal,1,,\n',
  ' NAME , risk , "Affected URL" ,cvss_score,\n XSS , 3 - HIGH , shop.test/a , "7.5",',
])('reads %j', async (file) => {
  expect(await read(file)).toMatchObject({ tools: ['csv'], results: [EXPECTED] });
});

test.each([
  ['Active,FalsePositive', 'TRUE,FALSE', undefined],
  ['Active,FalsePositive', 'false,yes', 'false_positive'],
  ['Active,Risk accepted', 'FALSE,TRUE', 'accepted_risk'],
  ['IsMitigated', 'True', 'fixed'],
  ['Active', 'FALSE', 'fixed'],
  ['Active,Duplicate', 'FALSE,TRUE', undefined],
  ['Status', 'In Progress', 'in_progress'],
  ['Status', "Won't fix", 'accepted_risk'],
  ['Status', 'Not fixed', undefined],
  ['Status', '"Inactive, Mitigated, False Positive"', 'false_positive'],
  ['Status', 'Closed - Won’t Fix', 'accepted_risk'],
  ['Status', 'Resolved (false-positive)', 'false_positive'],
  ['Status', '"Active, Verified"', undefined],
  ['Status', '"Inactive, Verified, Mitigated"', 'fixed'],
  ['Status', '"Inactive, Duplicate"', undefined],
  ['Mitigated', '2030-01-31 18:00', 'fixed'],
  ['FalsePositive', '0.0', undefined],
])('%s of %s is %s', async (headings, cells, status) => {
  const { triage, warningCodes } = await rowWith(headings, cells);
  expect([triage?.status, warningCodes]).toEqual([status, []]);
});

test.each([
  ['2030-01-31', '2030-01-31T00:00:00.000Z'],
  ['2030-01-31 18:00+01:00', '2030-01-31T17:00:00.000Z'],
  ['1/31/2030', '2030-01-31T00:00:00.000Z'],
  ['01.02.2030', '2030-02-01T00:00:00.000Z'],
  ['25 Mar 2030', '2030-03-25T00:00:00.000Z'],
  ['1-SEPT-2030', '2030-09-01T00:00:00.000Z'],
  ['"March 2nd, 2030"', '2030-03-02T00:00:00.000Z'],
  ['"Mon, 25 Mar 2030 18:00:00 GMT"', '2030-03-25T18:00:00.000Z'],
])('a risk accepted until %s', async (date, acceptedUntil) => {
  expect((await rowWith('Status,Accepted Until', `accepted,${date}`)).triage).toMatchObject({
    acceptedUntil,
  });
});

test.each([
  ['Status,Accepted Until', 'accepted,01/02/2030', 'triage', 'invalid_expiry'],
  ['Status,Accepted Until', 'accepted,31 Feb 2030', 'triage', 'invalid_expiry'],
  ['Status,Accepted Until', 'accepted,1 Marble 2030', 'triage', 'invalid_expiry'],
  ['CweId', '0', 'cweId', 'invalid_cwe'],
  ['CVSS Score', '75', 'cvssScore', 'invalid_cvss_score'],
  ['Line', 'top', 'line', 'invalid_line'],
])('%s of %s is dropped with a warning', async (headings, cells, field, code) => {
  const row = await rowWith(headings, cells);
  expect([row[field], row.warningCodes]).toEqual([undefined, [code]]);
});

test.each([
  ...['Pondering', 'Not a false positive', 'Not yet fixed', 'Partially fixed', 'Fix rejected', 'To be fixed'],
  ...['Fixed?', 'не fixed', 'Fixed (partly)', 'Closed / Reopened', 'Never accepted', '-'],
])('the status %j stays open, with a warning', async (status) => {
  expect(await rowWith('Status', status)).toMatchObject({
    triage: undefined,
    warningCodes: ['unknown_status'],
  });
});

test.each([
  ['9.8', '', 'critical', 9.8, []],
  ['7,5', '', 'high', 7.5, []],
  ['0.0', '', 'info', 0, []],
  ['4.0', '6.1', 'medium', 6.1, []],
  ['P0', '', 'critical', undefined, []],
  ['p1', '', 'critical', undefined, []],
  ['P2', '', 'high', undefined, []],
  ['P3', '', 'medium', undefined, []],
  ['P4', '', 'low', undefined, []],
  ['P1 - High', '', 'high', undefined, []],
  ['Spicy', '7.5', 'high', 7.5, ['severity_from_cvss']],
  ['', '0', 'info', 0, ['severity_from_cvss']],
  ['3', '', 'info', undefined, ['unknown_severity']],
  ['10.5', '', 'info', undefined, ['unknown_severity']],
  ['P10', '', 'info', undefined, ['unknown_severity']],
])('a severity of %j with a score of %j is %s', async (given, score, severity, cvssScore, warningCodes) => {
  expect(await read(`Title;Severity;Url;CVSS\nXSS;${given};shop.test;${score}\n`)).toMatchObject({
    results: [{ severity, cvssScore }],
    warningCodes,
  });
});

test('rows that differ only in their CVE stay apart, however it is spelt', async () => {
  const cells = [
    'CVE-2030-0001',
    'cve-2030-0002',
    'CVE-2030-0002 CVE-2030-0001',
    'GHSA-2222-3333-cccc',
    'N/A',
  ];
  const { results } = await read(
    `Title,Url,CVE\n${cells.map((cve) => `Old library,shop.test,${cve}\n`).join('')}`,
  );
  expect(results.map(({ anchor }) => anchor)).toEqual([
    'CVE-2030-0001',
    'CVE-2030-0002',
    'CVE-2030-0001, CVE-2030-0002',
    'GHSA-2222-3333-CCCC',
    undefined,
  ]);
});

test('joins a host to its port, and names the tools of a tool column', async () => {
  const file = await read('Name,Risk,Host,Port,Scanner\nOld SSH,None,10.0.0.1,22,Nessus\n');
  expect(file).toMatchObject({
    tools: ['Nessus'],
    results: [{ affectedUrl: '10.0.0.1:22', severity: 'info' }],
  });
});

test('rows about one file stay apart', async () => {
  const { results } = await read(
    'Title,Severity,File Path,Line\nEval,Low,.\\src\\a.js,9\nEval,Low,src/a.js,3\n',
  );
  expect(results).toMatchObject(Array(2).fill({ scope: 'code', affectedUrl: 'src/a.js' }));
  expect(countFindings(results)).toBe(2);
});

test.each([
  ['Report\nTitle,Url\n"A\nB",a\n\n"C,a\nD,a\n', 'line 6, a quote is opened and never closed'],
  ['Title,Url\n"A,a\n"B",a\n', 'line 2, the row has a quote in the middle of a cell'],
  ['Title,Url\nA, or B,a\n', 'line 2, the row has 3 cells and the header has 2'],
  ['Title,Severity,Url\n,High,a\n', 'result 1 (line 2), a result has neither a title nor a rule id'],
  ['Thing,Severity,Url\n', 'line 1, the CSV header has no Title column'],
])('refuses %j', async (file, words) => {
  expect(await refusalOf(file)).toContain(`invalid_file: At ${words}`);
});

test.each([
  ['1,104', 'CWE-1104', 'CWE-1'],
  ['CWE-1,104', 'CWE-1104', 'CWE-1'],
  ['1 321', 'CWE-1321', 'CWE-1'],
  ['79, 1,104', 'CWE-79', 'CWE-79'],
  ['79, 80', 'CWE-79', undefined],
  ['79,80', 'CWE-79', undefined],
  ['91,352', 'CWE-91', undefined],
])('a CWE of %j is %s', async (cell, cweId, formerCweId) => {
  const row = await rowWith('CWE', `"${cell}"`);
  expect([row.cweId, row.formerly?.cweId, row.warningCodes]).toEqual([cweId, formerCweId, []]);
});

test('takes ids of any kind from the CVE column, and nothing else', async () => {
  const row = await rowWith('CVE', '"cve-2030-0001, RHSA-2030:0002; see https://nvd.test/CVE-2030-0003 N/A"');
  expect(row.vulnerabilityIds).toEqual(['CVE-2030-0001', 'RHSA-2030:0002', 'CVE-2030-0003']);
});

test("a package's row is its vulnerability, package and artifact", async () => {
  const { results } = await read(
    [
      'Title,Severity,File,CVE,Package,Version,Fixed Version,Purl',
      'Overflow,High,go.sum,CVE-2030-0001,libssl,3.0.1,3.0.2,',
      'Overflow,High,go.sum,CVE-2030-0001,libssl,3.0.0,3.0.2,',
      'Overflow,High,go.sum,CVE-2030-0001,,,,pkg:npm/%40acme/crypto@1.2.0',
    ].join('\n'),
  );
  expect(countFindings(results)).toBe(2);
  expect(results[0]).toMatchObject({
    title: 'CVE-2030-0001 in libssl (Overflow)',
    affectedUrl: 'go.sum',
    component: { name: 'libssl', version: '3.0.1', fixedVersion: '3.0.2' },
    formerly: { title: 'Overflow', anchor: 'CVE-2030-0001' },
  });
  expect(results[2].component).toMatchObject({ name: '@acme/crypto', version: '1.2.0', ecosystem: 'npm' });
});

test('two libraries of one page stay apart, with or without a CVE', async () => {
  const rows = ['CVE-2030-0001,a', 'CVE-2030-0001,b', ',a', ',b'].map(
    (cells) => `Old,Low,https://shop.test/,${cells}`,
  );
  const { results } = await read(['Title,Severity,Url,CVE,Component', ...rows].join('\n'));
  expect(results).toMatchObject(Array(4).fill({ scope: 'page', title: 'Old' }));
  expect(countFindings(results)).toBe(4);
});

test("a row with an Anchor column keeps its identity, and gains its package's fields", async () => {
  const headings =
    'Anchor,Description,Vulnerability Ids,Component,Component Version,Ecosystem,Affected Versions';
  const row = await rowWith(headings, 'npm/tar,Bad,"CVE-2030-0001\nnpm:tar:1",tar,2.0,npm,"2.0\n1.0"');
  expect(row).toMatchObject({
    title: 'XSS',
    anchor: 'npm/tar',
    description: 'Bad',
    vulnerabilityIds: ['CVE-2030-0001', 'npm:tar:1'],
    component: { name: 'tar', version: '2.0', ecosystem: 'npm' },
    affectedVersions: ['2.0', '1.0'],
  });
});
