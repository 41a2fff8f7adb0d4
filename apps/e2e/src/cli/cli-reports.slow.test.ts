import { readFile } from 'node:fs/promises';
import { beforeEach, expect, test } from '@jest/globals';
import { readPdfPages } from '@sortie/testing';
import { FIVE_CATEGORIES, weakness, XSS } from '@sortie/harness/compliance';
import { usePlatform } from '@sortie/harness/platform';
import { testWithBrowser, writtenUp } from '@sortie/harness/reports';
import { useCli } from '@sortie/harness/sortie-command';

const platform = usePlatform({}, { also: ['reporting', 'compliance'] });
const cli = useCli(platform);

let target;
beforeEach(async () => {
  target = await cli.account.newTarget({ domain: 'app.example' });
});

const scan = (...events) => cli.account.completedJob([FIVE_CATEGORIES, ...events], { target });
const output = async (...args) => {
  const { code, stdout, stderr } = await cli.run(args);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  return stdout;
};
const misuse = (text) => ({ code: 2, stdout: '', stderr: expect.stringMatching(text) });

test('reports are listed, and shown by node and by snapshot', async () => {
  expect(await cli.run(['reports', 'show'])).toEqual(misuse(/no report yet/));
  await scan(XSS);
  await scan(XSS, weakness('Open admin', 306, 'low', { affectedUrl: 'https://app.example/admin/users' }));

  expect(await output('reports')).toMatch(
    /\(whole target\) +1 high, 1 low +2 .*app\.example\/admin +1 low +1 /s,
  );
  expect(writtenUp(await output('reports', 'show', '--node', '/admin/'))).toEqual(['Open admin']);
  expect(await cli.run(['reports', 'show', '--node', '/shop'])).toEqual(
    misuse(/no report.*app\.example\/admin/),
  );

  const { snapshots } = await cli.json(['reports', 'snapshots']);
  await output('reports', 'show', '--snapshot', snapshots[1].id, '-o', cli.path('first.md'));
  expect(writtenUp(await readFile(cli.path('first.md'), 'utf8'))).toEqual(['XSS']);
});

testWithBrowser('a report and a compliance export are saved as PDFs', async () => {
  await scan(XSS);
  const coverOf = async (...args) => {
    await output(...args, '-o', cli.path('out.pdf'));
    return (await readPdfPages(await readFile(cli.path('out.pdf'))))[0];
  };
  expect(await coverOf('reports', 'pdf')).toMatch(/app\.example.*1 high/s);
  expect(await coverOf('compliance', 'export', '--framework', 'soc2')).toMatch(/SOC 2/);
  expect(await cli.run(['reports', 'pdf', '--json'])).toEqual(misuse(/add --output/));
});

test('compliance goes from the overview down to the finding that fails a control', async () => {
  expect(await cli.run(['compliance', 'posture'])).toEqual(misuse(/Scan it first/));
  await scan(XSS);
  const [overview, posture, controls, control, history, remediation] = await Promise.all(
    [
      [],
      ['posture'],
      ['controls', 'OWASP-Top10'],
      ['controls', 'owasp-top10', 'a05'],
      ['history'],
      ['remediation'],
    ].map((args) => output('compliance', ...args)),
  );

  expect(overview).toMatch(/^owasp-top10 +80 +50% +4 +1 +0$/m);
  expect(posture).toMatch(/^owasp-top10 +80 +50% +needs improvement.*not a certification/ms);
  expect(controls).toMatch(/^A05:2025 +Injection +failing +1 finding, up to high$/m);
  expect(control).toMatch(/high +open +XSS +CWE-79/);
  expect(history.trim().split('\n')).toHaveLength(2);
  expect(remediation).toMatch(/^Open +1$/m);
  expect(await cli.run(['compliance', 'controls', 'soc2', 'X1'])).toEqual(misuse(/no control X1/));
  expect(await cli.run(['compliance', 'history', '--days', '366'])).toEqual(misuse(/^--days: /));
});

test('a badge is set, changed and removed', async () => {
  expect(await cli.run(['badge', 'show'])).toEqual(misuse(/no trust badge/));
  const set = (...flags) => cli.json(['badge', 'set', ...flags]);

  const badge = await set('--style', 'dark', '--no-score', '--framework', 'soc2,gdpr');
  expect(badge).toMatchObject({ style: 'dark', showScore: false, showFrameworks: ['soc2', 'gdpr'] });
  expect(await set('--no-framework')).toMatchObject({ style: 'dark', showScore: false, showFrameworks: [] });

  await output('badge', 'remove');
  expect((await platform.http('GET', badge.badgeUrl)).status).toBe(404);
});
