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
