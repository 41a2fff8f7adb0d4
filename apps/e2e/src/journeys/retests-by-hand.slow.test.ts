import { beforeEach, expect, test } from '@jest/globals';
import { APP_NOT_SEEN } from '@sortie/contracts';
import { useConsole } from '../support/console.js';
import { found, UNKNOWN_ID } from '@sortie/harness/factories';
import { usePlatform } from '@sortie/harness/platform';
import { testWithBrowser } from '@sortie/harness/reports';
import { useCli } from '@sortie/harness/sortie-command';

// The ways out for a finding that no scan can verify, in the CLI and the console.

const platform = usePlatform();
const cli = useCli(platform);
const { signedIn } = useConsole(platform);

const APP = { type: 'app', profile: {} };

let account, target, id;
const scan = async (events) => (await account.completedJob(events, { target })).scanId;
const scanOfRewrite = () =>
  scan([APP, { type: 'warning', code: APP_NOT_SEEN, message: 'Another app answered.' }]);

beforeEach(async () => {
  ({ account } = cli);
  target = await account.newTarget({ domain: 'app.example' });
  await scan([APP, found('Public .env')]);
  ({ id } = await account.finding(target, 'Public .env'));
});

test("`retest --manual` records a person's retest, which the list and the history label", async () => {
  const recorded = await cli.run(['retest', id, '--manual', 'fixed', '--note', 'It answers 404']);
  expect(recorded).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('fixed, retested by First key'),
  });
  expect((await cli.run(['findings'])).stdout).toContain('fixed, retested by First key');

  await cli.json(['retest', id, '--manual', 'still-present', '-m', 'It is back']);
  const { stdout } = await cli.run(['findings', 'show', id]);
  expect(stdout).toMatch(/^Status +open$/m);
  expect(stdout).toContain('retested by First key and found fixed (open → fixed): It answers 404');
  expect(stdout).toContain('retested by First key and found still present (fixed → open): It is back');
});

test.each([
  [['--manual', 'fixed'], '--manual needs a --note'],
  [['--note', 'Tried'], 'add --manual'],
  [['--manual', 'fixed', '--note', 'Tried', '--preset', 'high'], 'cannot be used with'],
  [[UNKNOWN_ID, '--manual', 'fixed', '--note', 'Tried'], 'No target has the finding'],
])('`retest ID %j` is misuse, and records nothing', async (args, complaint) => {
  const result = await cli.run(['retest', id, ...args]);
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining(complaint) });
  expect((await account.finding(target, 'Public .env')).history).toEqual([]);
});

test('`confirm-app` says what it did and did not do, or why it cannot', async () => {
  expect(await cli.run(['confirm-app', await scanOfRewrite()])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('1 earlier finding'),
    stderr: expect.stringContaining('verifies and closes nothing'),
  });
  expect(await cli.run(['confirm-app', await scan([])])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--manual fixed'),
  });
});

testWithBrowser("the console records a retest, and shows it as a person's", async () => {
  const tab = await signedIn(account, `/targets/${target.id}?finding=${id}`);
  const pane = tab.within('region', 'Finding');
  await pane.click('More actions');
  await tab.click('Record your own retest');
  await tab.dialog.fill('What you tried, and what happened', 'It answers 404');
  await tab.isAccessible();
  await tab.dialog.click('Record it');

  await pane.sees(
    'Retested by First key',
    'no scan has verified it',
    'retested it by hand',
    'It answers 404',
  );
  await tab.go('/findings?status=fixed');
  await tab.row('Public .env').sees('Retested by First key');
});

testWithBrowser.each([
  ['a warning', scanOfRewrite],
  [
    'the reason why a finding was not retested',
    () =>
      scan([
        APP,
        { type: 'inconclusive', findingIds: [id], code: APP_NOT_SEEN, reason: 'Another app answered.' },
      ]),
  ],
])('the console offers to confirm the app after %s', async (_, scanAgain) => {
  const tab = await signedIn(account, `/scans/${await scanAgain()}`);
  await tab.click('Confirm the app');
  await tab.isAccessible();
  await tab.dialog.click('Confirm');

  await tab.sees('Nothing is verified or closed yet');
  expect((await account.finding(target, 'Public .env')).history).toHaveLength(1);
});
