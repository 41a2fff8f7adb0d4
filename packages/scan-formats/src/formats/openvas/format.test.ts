import { expect, test } from '@jest/globals';
import { read } from '../../test-support/read.js';
import { sample } from '../../test-support/samples.js';

const csv = (...rows) =>
  ['IP,Hostname,Port,CVSS,Severity,NVT Name,NVT OID,Specific Result', ...rows, ''].join('\n');

test('gives each host and port its finding, and each host its analysis', async () => {
  const { results, analyses, isDated } = await read(sample('openvas-csv'), { format: 'csv' });
  expect(results).toMatchObject([
    {
      tool: 'openvas',
      title: 'Kettle server is out of date',
      affectedUrl: '192.0.2.10:443',
      locations: ['shop.test:443'],
      cvssScore: 7.5,
      vulnerabilityIds: ['CVE-2030-1111', 'CVE-2030-2222'],
    },
    { affectedUrl: '192.0.2.11:53/udp', vulnerabilityIds: [] },
    { affectedUrl: '192.0.2.11', severity: 'info' },
  ]);
  expect(analyses.map(({ category }) => category)).toEqual(['192.0.2.10', '192.0.2.11']);
  expect(isDated).toBe(true);
});

test('names what the generic reader stored: the summary, at the name or else the target', async () => {
  const { results } = await read(sample('openvas-csv'));
  expect(results.slice(0, 2).map(({ formerly }) => formerly)).toMatchObject([
    {
      tool: 'csv',
      title: 'The café runs an old web server.',
      affectedUrl: 'shop.test:443',
      anchor: undefined,
    },
    { tool: 'csv', title: 'It resolves any name.', affectedUrl: 'https://target.test/', ruleId: undefined },
  ]);
});

test('a CVE scan has its id in place of a test, and its port in the text', async () => {
  const row = (place) =>
    `192.0.2.1,,,9.8,High,CVE-2030-1111,CVE-2030-1111,The product was found at: ${place}`;
  expect((await read(csv(row('80/tcp.'), row('/usr/sbin/kettle')))).results).toMatchObject([
    { affectedUrl: '192.0.2.1:80', vulnerabilityIds: ['CVE-2030-1111'], locations: undefined },
    { affectedUrl: '192.0.2.1', locations: ['/usr/sbin/kettle'] },
  ]);
});

test('a false positive is dismissed, and neither an error nor a passed policy is a finding', async () => {
  const file = await read(
    csv(
      '192.0.2.1,,22,-1.0,False Positive,A,1,',
      '192.0.2.1,,,0.0,Log,B,2,Compliant:    YES',
      '192.0.2.2,,,-3.0,Error,C,3,',
    ),
  );
  expect(file).toMatchObject({
    results: [{ severity: 'info', triage: { status: 'false_positive' } }],
    analyses: [{ isConclusive: true }, { category: '192.0.2.2', isConclusive: false }],
    warningCodes: ['incomplete_host'],
  });
});

test('takes a CVE that only the name has', async () => {
  const { results } = await read(csv('192.0.2.1,,,7,High,CVE-2030-1111,,'));
  expect(results).toMatchObject([{ vulnerabilityIds: ['CVE-2030-1111'] }]);
});
