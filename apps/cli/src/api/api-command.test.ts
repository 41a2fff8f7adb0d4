import { expect, it } from '@jest/globals';
import { sortie, withServer } from '../test-support/sortie.js';

// What the real platform answers is tested in apps/e2e. This has what never reaches it, or never comes from it.

const ID = '01900000-0000-7000-8000-000000000000';
const run = (argv, url) => sortie(argv, { env: { SVC_URL: url, SVC_API_KEY: 'svck_test' } });

it.each([
  [['scan'], /^Say what to scan/],
  [['scan', 'https://me:secret@app.example'], /Remove the user name/],
  [['scan', 'app.example', '--fail-on', 'severe'], /Use one of critical, high/],
  [['scan', 'app.example', '--timeout', '0'], /Use a time/],
  [['scan', 'app.example', '--no-wait', '--fail-on', 'high'], /cannot be used with/],
  [['scan', 'pr.example', '--target', 'app.example'], /needs --new-only/],
  [['import', 'a.csv', '--new-only', '--close-missing'], /cannot be used with/],
  [['findings', '--scan', ID, '--overdue'], /cannot be used with/],
  [['triage', '0190', '--status', 'fixed'], /whole id/],
  [['triage', ID], /^Say what to change/],
  [['triage', ID, '--due', 'friday'], /Use a date/],
  [['export', '--format', 'csv', '--json'], /--output/],
  [['export', '-o', 'findings.xlsx'], /^Cannot export as \.xlsx.*--format/],
  [['keys', 'revoke', 'svck_secret'], /key's id/],
  [['targets', 'ad', 'app.example'], /^Unknown command 'ad'.*list, add/],
])('refuses %j without sending anything', (argv, reason) =>
  withServer(
    () => [200, {}],
    async (url, requests) => {
      const result = await run(argv, url);
      expect(result).toEqual({ exitCode: 2, stdout: '', stderr: expect.stringMatching(reason) });
      expect([requests, result.stderr.includes('secret')]).toEqual([[], false]);
    },
  ),
);

it.each([
  ['a reply that crashes it', [200, {}], 3],
  ["a proxy's error", [502, 'Bad gateway'], 3],
  ['an address that is not Sortie', [404, 'Not found'], 2],
])('never exits with 0 or 1 after %s', (_, reply, exitCode) =>
  withServer(
    () => reply,
    async (url) => expect(await run(['scan', 'app.example'], url)).toMatchObject({ exitCode, stdout: '' }),
  ),
);

it.each([
  [(url) => ['keys', '--json', '--url', url, 'list']],
  [(url) => ['keys', 'list', '--json', '--url', url]],
])('takes shared options on either side of a subcommand, over the environment (%#)', (argvFor) =>
  withServer(
    () => [200, { apiKeys: [] }],
    async (url) => expect(JSON.parse((await run(argvFor(url), 'unused')).stdout)).toEqual({ apiKeys: [] }),
  ),
);
