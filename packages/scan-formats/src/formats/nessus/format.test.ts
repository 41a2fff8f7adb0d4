import { expect, test } from '@jest/globals';
import { countFindings, read } from '../../test-support/read.js';
import { sample } from '../../test-support/samples.js';

const item = (inner = '', { id = 1, severity = 3 } = {}) =>
  `<ReportItem port="0" protocol="tcp" severity="${severity}" pluginID="${id}" pluginName="A">${inner}</ReportItem>`;
const host = (name, items = '', tags = ['HOST_START', 'HOST_END']) =>
  `<ReportHost name="${name}"><HostProperties>${tags.map((tag) => `<tag name="${tag}">1</tag>`).join('')}</HostProperties>${items}</ReportHost>`;
const report = (...hosts) =>
  `<NessusClientData_v2><Report>${hosts.join('\n')}</Report></NessusClientData_v2>`;

const conclusive = ({ analyses }) =>
  analyses.flatMap(({ category, isConclusive }) => (isConclusive ? category : []));

const NESSUS_HEADER = 'Plugin ID,CVE,Risk,Host,Protocol,Port,Name,Description';

test('XML and CSV give the same findings', async () => {
  const [xml, csv] = [await read(sample('nessus-xml')), await read(sample('tenable-csv'))];
  expect(csv.results).toEqual(xml.results);
  expect(csv.analyses).toEqual(xml.analyses);
  expect(xml.results).toMatchObject([
    {
      tool: 'nessus',
      ruleId: '900001',
      severity: 'high',
      affectedUrl: '192.0.2.10:443',
      locations: ['shop.test:443'],
      vulnerabilityIds: ['CVE-2030-1111', 'CVE-2030-2222'],
      cweId: 'CWE-79',
      cvssScore: 7.5,
      category: '192.0.2.10',
    },
    { affectedUrl: '192.0.2.10:53/udp', cvssScore: 5, cvssVector: 'AV:N/AC:L/Au:N/C:P/I:N/A:N' },
    { affectedUrl: '192.0.2.10', severity: 'info', remediation: undefined },
  ]);
});

test('only the hosts that were scanned to the end are conclusive', async () => {
  const file = await read(
    report(
      host('clean.test'),
      host('stopped.test', item(), ['HOST_START']),
      host('locked.test', item() + item('', { id: 21_745 })),
      host('dead.test', item('<plugin_output>The host is dead</plugin_output>', { id: 10_180 })),
    ),
  );
  expect(conclusive(file)).toEqual(['clean.test']);
  expect(file.warningCodes).toEqual(['incomplete_host']);
});

test("a user's category is still kept by host", async () => {
  const file = await read(report(host('a.test', item()), host('b.test')), { category: 'weekly' });
  expect(conclusive(file)).toEqual(['a.test weekly', 'b.test weekly']);
  expect(file.results).toMatchObject([{ category: 'a.test weekly' }]);
});

test('each compliance check that did not pass is a finding, in XML and in CSV', async () => {
  const checks = [
    ['Root cannot log in', 'FAILED', 3],
    ['Logs are kept', 'WARNING', 2],
    ['Time is set', 'PASSED', 0],
  ];
  const items = checks.map(([name, result, severity]) =>
    item(
      `<cm:compliance-check-name>${name}</cm:compliance-check-name><cm:compliance-result>${result}</cm:compliance-result>`,
      { severity },
    ),
  );
  const rows = checks.map(([name, result]) => `1,,${result},a.test,tcp,0,A,"""${name}"" : [${result}]\nWhy"`);

  for (const file of [report(host('a.test', items.join(''))), [NESSUS_HEADER, ...rows].join('\n')]) {
    expect((await read(file)).results).toMatchObject([
      { title: 'Root cannot log in', severity: 'high', anchor: 'network-host/Root cannot log in' },
      { title: 'Logs are kept', severity: 'medium', category: 'a.test compliance' },
    ]);
  }
});

test('keeps each installation, and takes the indentation out of text', async () => {
  const output =
    '<plugin_output>Found:\n      Path : /opt/a\n        old\n      URL  : http://a.test/ (1.0)</plugin_output>';
  expect((await read(report(host('a.test', item(output))))).results).toMatchObject([
    {
      locations: ['/opt/a', 'http://a.test/'],
      evidence: 'Found:\nPath : /opt/a\n  old\nURL  : http://a.test/ (1.0)',
    },
  ]);
});

test("a web app's finding is on its page", async () => {
  const output =
    "Vulnerability has been detected on URL 'https://a.test/find' by exploiting 'form' element named 'q'";
  const file = await read(report(host('https://a.test/', item(`<plugin_output>${output}</plugin_output>`))));
  expect(file.results).toMatchObject([{ scope: 'page', affectedUrl: 'https://a.test/find', parameter: 'q' }]);
});

test("a plugin's rows are one finding, and each names what the generic reader stored", async () => {
  const rows = ['CVE-2030-1111', 'CVE-2030-2222'].map((cve) => `7,${cve},High,a.test,tcp,443,Old server,`);
  const { format, results } = await read([NESSUS_HEADER, ...rows].join('\n'), { format: 'csv' });
  expect([format, countFindings(results)]).toEqual(['tenable-csv', 1]);
  expect(results).toMatchObject(
    ['CVE-2030-1111', 'CVE-2030-2222'].map((cve) => ({
      vulnerabilityIds: [cve],
      formerly: { tool: 'csv', ruleId: '7', affectedUrl: 'a.test:443', scope: 'page', anchor: cve },
    })),
  );
});

test("reads Tenable.io's export, with its states", async () => {
  const file = await read(
    [
      'asset.display_ipv4_address;asset.name;definition.cwe;definition.id;definition.name;port;protocol;risk_modified;severity;state',
      '192.0.2.1;till;"20, 400";7;Old server;22;TCP;NONE;Critical;RESURFACED',
      '192.0.2.2;till;;7;Old server;22;TCP;NONE;Low;FIXED',
      ';agent;;7;Old server;22;TCP;ACCEPTED;Low;ACTIVE',
    ].join('\n'),
  );
  expect(file.warnings).toEqual([]);
  expect(file.results).toMatchObject([
    { affectedUrl: '192.0.2.1:22', severity: 'critical', cweId: 'CWE-20', triage: undefined },
    { triage: { status: 'fixed' } },
    { affectedUrl: 'agent:22', triage: { status: 'accepted_risk' } },
  ]);
});

test("keeps a user's Status column, and leaves a sheet with paths to the generic reader", async () => {
  const withColumn = (heading, cell) =>
    read(`${NESSUS_HEADER},${heading}\n7,,High,a.test,tcp,443,A,,${cell}\n`);
  expect(await withColumn('Status', 'False positive')).toMatchObject({
    format: 'tenable-csv',
    results: [{ triage: { status: 'false_positive' } }],
  });
  expect(await withColumn('Path', '/admin')).toMatchObject({ format: 'csv' });
});
