import { describe, expect, test } from '@jest/globals';
import { digestOfFile } from '@sortie/runner';
import { ENGINE_FILE } from '@sortie/scan-engine';
import { eventually } from '@sortie/testing';
import { LONG_TEST_MS, useConsole } from '../support/console.js';
import { covered, found } from '@sortie/harness/factories';
import { usePlatform } from '@sortie/harness/platform';
import { useRealRunner } from '../support/real-runner.js';
import { testWithBrowser } from '@sortie/harness/reports';
import { useCli } from '@sortie/harness/sortie-command';

const platform = usePlatform(async () => ({ SVC_SCAN_IMAGE_DIGEST: await digestOfFile(ENGINE_FILE) }), {
  also: ['compliance'],
});
const { signedIn } = useConsole(platform);

const warned = (code, message) => ({ type: 'warning', code, message });

testWithBrowser(
  'the console shows turns, causes and true counts, and no good news without a test',
  async () => {
    const account = await platform.newAccount();
    const runner = await account.newRunner({ concurrency: 5 });
    const scan = async (domain, events) =>
      account.completedJob(events, { runner, target: await account.newTarget({ domain }) });
    await scan('clean.example', [covered('A')]);
    const short = await scan('short.example', [covered('A'), warned('time_limit_reached', 'Out of time.')]);
    const empty = await scan('empty.example', []);
    await scan('down.example', [warned('app_not_seen', 'A maintenance page answered.')]);

    const tab = await signedIn(account, '/targets');
    const labels = { clean: 'None', short: 'Cut short', empty: 'Nothing tested', down: 'App not seen' };
    for (const [name, label] of Object.entries(labels)) await tab.row(`${name}.example`).sees(label);
    await tab.go('/');
    await tab.sees('Findings may be missing', 'last scan of down.example did not see the app');
    await tab.row('short.example').sees('Cut short');
    await tab.isAccessible();
    for (const path of ['/findings', `/targets/${empty.target.id}`]) {
      await tab.go(path);
      await tab.sees('Not fully tested', 'last scan of empty.example tested nothing');
    }
    await tab.go(`/scans/${short.scanId}`);
    await tab.sees('Cut short', 'its time limit of 60 min');
    expect(await tab.text()).not.toMatch(/Completed|Found Nothing/);

    const first = await account.runningJob({ runner, target: short.target });
    const second = await account.newScan(short.target);
    await first.send([found('Early')]);
    await tab.go(`/scans/${second.id}`);
    await tab.sees('Waiting its turn', 'take turns');
    await account.api.scans.cancel({ id: first.scanId });
    await tab.follow('See that scan');
    await tab.sees('Cancelled', 'Early');
    expect(await tab.text()).not.toMatch(/URLs tested/i);
    await first.finish('cancelled');
    await platform.untilQuiet();
    await tab.open(`/scans/${first.scanId}`);
    await tab.sees(/URLs tested At least 1/i);
  },
  LONG_TEST_MS,
);

describe('the CLI', () => {
  const cli = useCli(platform);

  test('gives no "No findings" for a scan that tested nothing, nor for its target', async () => {
    const { scanId, target } = await cli.account.completedJob([]);

    for (const flags of [[], ['--target', target.id], ['--scan', scanId]]) {
      const { stdout, stderr } = await cli.run(['findings', ...flags]);
      expect(stdout + stderr).toMatch(/tested no/);
      expect(stdout).not.toContain('No findings');
    }
    expect((await cli.run(['targets', 'show', target.id])).stdout).toMatch(/^Last scan +Nothing tested/m);
  });
});

describe('the built-in engine', () => {
  const lab = useRealRunner(platform);

  test("tests nothing when the rules exclude the target's own URL", async () => {
    const target = await lab.newTarget({ excludePaths: ['/'] });
    lab.start();
    const { id } = await lab.account.newScan(target, { queue: true });

    const scan = await eventually(async () => {
      const current = await lab.account.scan(id);
      expect(current.completedAt).not.toBeNull();
      return current;
    });
    expect(scan).toMatchObject({ status: 'completed', urlsTested: 0, incomplete: { limit: null } });
  });

  test('has a count of tested URLs when it is cancelled, and the next scan then starts', async () => {
    const target = await lab.newTarget({ maxRequestsPerSecond: 3 });
    lab.start();
    const first = await lab.scanUntil('running', target);
    const second = await lab.account.newScan(target);
    expect(second.waitingFor.scanId).toBe(first.id);
    await eventually(async () => expect((await lab.account.scan(first.id)).urlsTested).toBeGreaterThan(3));

    await lab.account.api.scans.cancel({ id: first.id });
    await lab.account.untilStatus(second.id, 'running');
    await lab.account.api.scans.stopAll();
    await platform.untilQuiet();
    expect((await lab.account.scan(first.id)).urlsTested).toBeGreaterThan(3);
  });
});
