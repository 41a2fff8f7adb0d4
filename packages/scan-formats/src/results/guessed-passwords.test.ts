import { expect, test } from '@jest/globals';
import { read } from '../test-support/read.js';

const FILES = [
  (output) =>
    `<NessusClientData_v2><Report><ReportHost name="a.test"><ReportItem port="22" severity="3" pluginID="1" pluginName="A"><plugin_output>${output.replaceAll('<', '&lt;')}</plugin_output></ReportItem></ReportHost></Report></NessusClientData_v2>`,
  (output) => `IP,Severity,NVT Name,Specific Result\n192.0.2.1,High,A,"${output.replaceAll('"', '""')}"\n`,
];
const unindented = (text) => text.replace(/^ +/gm, '');
const evidenceOf = (output) =>
  Promise.all(FILES.map(async (file) => unindented((await read(file(output))).results[0].evidence)));

test.each([
  'It logged in with the following credentials <User>:<Password>\n\nroot:§\nann:§\n\nLimit:10',
  'It logged in with the following credentials (<URL>:<User>:<Password>)\n\nhttp://a.test:81/till:ann:§\n/till:ann:§',
  'It logged in using the following default credentials :\n\n  ann / §',
  'It got in using the following credentials :\n\n  URL      : http://a.test/till\n  Username : ann\n  Password : §',
  'It replies to the following default community\nstring :\n\n§',
  'It has a default community string :\n\n§',
  'It replies to the following community strings :\n\n  - §\n  - §',
  'It logged in using a password of "§".',
  "It logged in as 'ann' with password '§'.",
  "It took the credentials 'ann:§'.",
  'The following password policy is defined :\n\nMinimum length: 8',
])('masks only the passwords in %j', async (text) => {
  for (const password of ['ann', 'Zq8xK2mP9v']) {
    const masked = unindented(text).replaceAll('§', '[redacted]');
    expect(await evidenceOf(text.replaceAll('§', password))).toEqual([masked, masked]);
  }
});

test('masks a login that has no heading, if its password is no word', async () => {
  const masked = '/till:ann:[redacted]\n/etc/group:staff:x';
  expect(await evidenceOf('/till:ann:Zq8xK2mP9v\n/etc/group:staff:x')).toEqual([masked, masked]);
});
