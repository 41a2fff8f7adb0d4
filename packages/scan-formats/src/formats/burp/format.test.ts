import { expect, test } from '@jest/globals';
import { countFindings, read } from '../../test-support/read.js';
import { burpIssue, burpXml, sample } from '../../test-support/samples.js';

const resultsOf = async (...issues) =>
  (await read(burpXml(issues.map((fields) => burpIssue(fields))))).results;

test('keeps what an issue says, as plain text', async () => {
  const { results, tools } = await read(sample('burp-xml'));
  expect(tools).toEqual(['burp']);
  expect(results).toMatchObject([
    {
      ruleId: '2097920',
      severity: 'high',
      affectedUrl: 'https://shop.test/search',
      method: 'POST',
      parameter: 'q',
      cweId: 'CWE-79',
      description:
        'The café’s page repeats [redacted].\n\nWeaknesses: CWE-79, CWE-116\n\nReferences: - XSS (https://docs.test/xss)',
      evidence: expect.stringContaining('Authorization: Bearer [redacted]'),
      remediation: 'Encode it.',
    },
    { parameter: 'Referer HTTP header' },
    { scope: 'site', severity: 'info' },
  ]);
});

test("a cookie's missing flag is one finding for the site", async () => {
  const issue = (cookie, path) => ({
    name: 'Cookie without HttpOnly flag set',
    path,
    issueDetail: `The following cookie was issued:<ul><li>${cookie}</li></ul>Review it.`,
  });
  expect(countFindings(await resultsOf(issue('sid', '/a'), issue('sid', '/b'), issue('cart', '/a')))).toBe(2);
});

test("extensions' issues share a type, and are told apart by name", async () => {
  const type = '134217728';
  expect(countFindings(await resultsOf({ type, name: 'One' }, { type, name: 'Two' }))).toBe(2);
});

test('reads prose that is nested without end, in a table or on several lines', async () => {
  const details = [
    `Deep${'<b>'.repeat(50_000)}</b>`,
    '<table><tr><td>a</td><td>b</td></tr><tr><td>c</td></tr></table><p>d\ne</p>',
  ];
  const [deep, table] = await resultsOf(...details.map((issueDetail) => ({ issueDetail })));
  expect([deep.description, table.description]).toEqual([expect.stringMatching(/^Deep/), 'a b\nc\n\nd\ne']);
});

test('keeps a false positive', async () => {
  expect(await resultsOf({ severity: 'False positive' })).toMatchObject([
    { triage: { status: 'false_positive' } },
  ]);
});

test('reads characters that XML forbids', async () => {
  const { results } = await read('<issues><issue><name>a\0b&#0;</name></issue></issues>');
  expect(results[0].title).toBe('a\uFFFDb&#0;');
});

test("a report with Burp's version and no issues is a run that found nothing", async () => {
  expect(await read(burpXml([]))).toMatchObject({ parsed: 0, tools: ['burp'] });
});

test('an issue about two libraries is two findings, each with its own CVEs', async () => {
  const about = (name, flaws) =>
    `<p>We detected <strong>${name}</strong> version <strong>1.0.2</strong>, which has the following vulnerabilities:</p><ul>${flaws}</ul>`;
  const flaw = (id) => `<li>\n<a href='https://docs.test/${id}'>${id}</a>: Unlike CVE-2020-9999<br/></li>`;
  const issueDetail = [
    '<p>We observed 2 vulnerable JavaScript libraries.</p>',
    about('jquery', flaw('CVE-2030-1001') + flaw('CVE-2030-1002')),
    about('vue', flaw('CVE-2030-1003')),
  ].join('\n');
  const results = await resultsOf({ type: '5243008', name: 'Vulnerable JavaScript dependency', issueDetail });

  expect(countFindings(results)).toBe(2);
  expect(results).toMatchObject([
    {
      title: 'Vulnerable JavaScript dependency (jquery)',
      component: { name: 'jquery', version: '1.0.2' },
      vulnerabilityIds: ['CVE-2030-1001', 'CVE-2030-1002'],
      formerly: { ruleId: '5243008', anchor: undefined },
    },
    {
      vulnerabilityIds: ['CVE-2030-1003'],
      description: expect.stringMatching(/^We observed.*\n\nWe detected vue/),
    },
  ]);
});

test("reads the Retire.js extension's library, and keeps the title that identifies it", async () => {
  const name = "The JavaScript file 'a.js' includes a vulnerable version of the library 'vue'";
  const issueDetail = `<p>\nThe library <b>vue</b> version <b>2.0</b> has known security issues.<br/></p><li><a href="https://docs.test/CVE-2030-1001">https://docs.test/CVE-2030-1001</a></li>`;
  expect(await resultsOf({ type: '134217728', name, issueDetail })).toMatchObject([
    { title: name, component: { name: 'vue', version: '2.0' }, vulnerabilityIds: ['CVE-2030-1001'] },
  ]);
});
