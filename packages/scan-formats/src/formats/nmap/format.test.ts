import { expect, test } from '@jest/globals';
import { countFindings, read } from '../../test-support/read.js';
import { sample } from '../../test-support/samples.js';

const FINISHED = '<runstats><finished exit="success"/></runstats>';

const report = (hosts, { args = 'nmap', services = '22', end = FINISHED } = {}) =>
  `<nmaprun args="${args}"><scaninfo protocol="tcp" services="${services}"/>${hosts}${end}</nmaprun>`;
const host = (inner = '', { address = '192.0.2.1', status = 'state="up"', attributes = '' } = {}) =>
  `<host ${attributes}><status ${status}/><address addr="${address}" addrtype="ipv4"/>${inner}</host>`;
const port = (inner = '', state = 'open') =>
  `<ports><port protocol="tcp" portid="22"><state state="${state}"/><service name="ssh" product="Latch" version="1.2"/>${inner}</port></ports>`;
const script = (id, lines, inner = '') =>
  `<script id="${id}" output="${lines.join('&#xa;')}">${inner}</script>`;
const table = (fields, inner = '') =>
  `<table>${Object.entries(fields)
    .map(([key, value]) => `<elem key="${key}">${value}</elem>`)
    .join('')}${inner}</table>`;

async function vulnerabilitiesIn(scripts, warningCodes = []) {
  const file = await read(report(host(port(scripts))));
  expect(file).toMatchObject({ parsed: 1, warningCodes });
  expect(countFindings(file.results)).toBe(file.results.length);
  return file.results.slice(1);
}

test('only open ports are findings, at info', async () => {
  expect((await read(sample('nmap-xml'))).results).toMatchObject([
    { title: 'Open port 53/tcp (domain)', affectedUrl: '192.0.2.10:53', severity: 'info' },
    { title: 'Open port 443/tcp (ssl/http)', locations: ['shop.test:443', 'rack4.test:443'] },
    { title: 'Open port 53/udp', affectedUrl: '192.0.2.10:53/udp' },
  ]);
});

test("each CVE from vulners has its own score, and not an exploit's", async () => {
  const entries = [
    ['MSF:LATCH-CVE-2030-1111', '1.0'],
    ['CVE-2030-1111', '9.8'],
    ['CVE-2030-2222', '3.1'],
    ['PRION:CVE-2030-3333', '7.0'],
    ['EDB-ID:1', '9.9'],
  ];
  const tables = entries.map(([id, cvss]) => table({ id, cvss, type: 'any' })).join('');
  const lines = entries.map(([id, cvss]) => `${id}&#x9;${cvss}&#x9;https://vulners.com/a`);

  for (const output of [
    script('vulners', [], `<table key="cpe:/a:latch">${tables}</table>`),
    script('vulners', [], `<table>${entries.map(([id, cvss]) => table({ id, cvss })).join('')}</table>`),
    script('vulners', lines),
  ]) {
    expect(await vulnerabilitiesIn(output, ['skipped_without_cve'])).toMatchObject([
      {
        title: 'CVE-2030-1111 in Latch 1.2',
        severity: 'critical',
        cvssScore: 9.8,
        affectedUrl: '192.0.2.1:22',
      },
      { vulnerabilityIds: ['CVE-2030-2222'], severity: 'low', cvssScore: 3.1 },
      { vulnerabilityIds: ['CVE-2030-3333'], severity: 'high', cvssScore: 7 },
    ]);
  }
});

test('reads the reports of vulnerability scripts, but not those that found nothing', async () => {
  const ids = '<table key="ids"><elem>BID:1</elem><elem>CVE:CVE-2030-1111</elem></table>';
  const scores =
    '<table key="scores"><elem key="CVSSv2">10.0 (HIGH) (AV:N/AC:L/Au:N/C:C/I:C/A:C)</elem></table>';
  const reports = [
    table({ title: 'Weak group', state: 'LIKELY VULNERABLE' }),
    table({ title: 'Overflow', state: 'VULNERABLE (Exploitable)' }, ids + scores),
    table({ title: 'Downgrade', state: 'NOT VULNERABLE' }),
    table({ title: 'Oracle', state: 'UNKNOWN (unable to test)' }),
  ];
  const lines = [
    'Weak group',
    'State: LIKELY VULNERABLE',
    'Overflow',
    'State: VULNERABLE',
    'IDs: BID:1',
    'Risk factor: High',
  ];
  expect(
    await vulnerabilitiesIn(script('latch-vuln', lines, reports.join('')), ['incomplete_host']),
  ).toMatchObject([
    { ruleId: 'latch-vuln', title: 'Weak group', severity: 'medium', evidence: 'State: LIKELY VULNERABLE' },
    {
      severity: 'high',
      cvssScore: 10,
      cvssVector: 'AV:N/AC:L/Au:N/C:C/I:C/A:C',
      vulnerabilityIds: ['CVE-2030-1111'],
    },
  ]);
});

test('reads the CVEs of scripts that only print text', async () => {
  const verdicts = script('smtp-vuln', [
    'Latch (CVE-2030-1111): VULNERABLE',
    'Latch (CVE-2030-2222): NOT VULNERABLE',
  ]);
  expect(await vulnerabilitiesIn(verdicts + script('vulscan', ['[CVE-2030-3333] It opens.']))).toMatchObject([
    { vulnerabilityIds: ['CVE-2030-1111'], severity: 'medium' },
    { vulnerabilityIds: ['CVE-2030-3333'], severity: 'medium' },
  ]);
});

test.each([
  ['ssh-brute', 'root:plain word - Valid credentials', 'root:[redacted] - Valid credentials'],
  [
    'smb-brute',
    'ann:ann => Valid credentials, account expired',
    'ann:[redacted] => Valid credentials, account expired',
  ],
  ['snmp-brute', 'plainword - Valid credentials', '[redacted] - Valid credentials'],
  ['mysql-brute', 'root:&lt;empty> - Valid credentials', 'root:<empty> - Valid credentials'],
  ['http-default-accounts', '[Till] at /till/&#xa;ann:a:b', '[Till] at /till/\nann:[redacted]'],
])('a login that %s guessed is a high finding, without its password', async (id, line, evidence) => {
  expect((await read(report(host(port(script(id, ['', `  ${line}`])))))).results).toMatchObject([
    { ruleId: 'open-port', evidence: expect.stringContaining(evidence) },
    { ruleId: id, severity: 'high', evidence },
  ]);
});

test('each account is a finding, but not one whose password may be wrong', async () => {
  const lines = [
    'ann:one - Valid credentials',
    'bob:two - Valid credentials',
    'eve:plainword - Account is locked',
  ];
  const { results } = await read(report(host(port(script('ftp-brute', lines)))));
  expect([results.length, countFindings(results)]).toEqual([3, 3]);
  expect(JSON.stringify(results)).not.toContain('plainword');
});

test("a page's own text makes no finding", async () => {
  expect(
    await vulnerabilitiesIn(script('http-title', ['CVE-2030-1111: VULNERABLE', 'a:b - Valid credentials'])),
  ).toEqual([]);
});

test("a host script's finding is on the host itself", async () => {
  const found = script('smb-vuln', [], table({ title: 'Overflow', state: 'VULNERABLE' }));
  const { results } = await read(report(host(`<hostscript>${found}</hostscript>`)));
  expect(results).toMatchObject([{ title: 'Overflow', affectedUrl: '192.0.2.1' }]);
});

test.each([
  ['nmap -p 22', '22', ['192.0.2.1 tcp 22', '192.0.2.1 tcp 22, scripts none']],
  ['nmap -sVC', '80', ['192.0.2.1 tcp 80', '192.0.2.1 tcp 80, scripts default']],
  [
    'nmap --script /opt/nse/vulners.nse,auth --script-args a=1',
    '22',
    ['192.0.2.1 tcp 22', '192.0.2.1 tcp 22, scripts auth,vulners'],
  ],
])('`%s` answers only for its own ports and scripts', async (args, services, categories) => {
  const { analyses } = await read(report(host(), { args, services }));
  expect(analyses).toEqual(categories.map((category) => ({ tool: 'nmap', category, isConclusive: true })));
});

test.each([
  ['is down', report(host('', { status: 'state="down"' }))],
  ['timed out', report(host(port(), { attributes: 'timedout="true"' }))],
  [
    'was assumed to be up, and never answered',
    report(host(port('', 'filtered'), { status: 'state="up" reason="user-set"' })),
  ],
  [
    'had a script that failed',
    report(host(port(script('ssl-heartbleed', ['ERROR: Script execution failed'])))),
  ],
  [
    'had a host script that failed',
    report(host(`<hostscript>${script('smb-vuln', ['', '  ERROR: No answer'])}</hostscript>`)),
  ],
  ['is in a run that failed', report(host(port()), { end: FINISHED.replace('success', 'error') })],
  ['is in a run that did not end', report(host(port()), { end: '' })],
])('nothing can be closed on a host that %s', async (_, file) => {
  expect((await read(file)).analyses.filter(({ isConclusive }) => isConclusive)).toEqual([]);
});
