import { expect } from '@jest/globals';
import { eventually } from '@sortie/testing';
import { useConsole } from '../support/console.js';
import { useOneTarget } from '@sortie/harness/one-target';
import { usePlatform } from '@sortie/harness/platform';
import { testWithBrowser } from '@sortie/harness/reports';

const platform = usePlatform();
const { signedIn } = useConsole(platform);
const own = useOneTarget(platform);

const saved = async () => (await own.account.api.targets.get({ id: own.target.id })).target.rules;
const setElsewhere = (rules) => own.account.api.targets.update({ id: own.target.id, rules });

async function openRules() {
  const tab = await signedIn(own.account, `/targets/${own.target.id}/rules`);
  await tab.page.setViewport({ width: 1100, height: 560 });
  return tab;
}

/** Waits for an error that is on the screen, with nothing in front of its first or last line. */
const showsError = (tab, text) =>
  eventually(async () => {
    const inView = await tab.page.$$eval('[role=alert]', (alerts) =>
      alerts.flatMap((alert) => {
        const { left, width, top, bottom } = alert.getBoundingClientRect();
        const isAt = (y) => alert.contains(document.elementFromPoint(left + width / 2, y));
        return isAt(top + 2) && isAt(bottom - 2) ? alert.textContent : [];
      }),
    );
    expect(inView.join()).toContain(text);
  });

testWithBrowser('a failed save shows its error on the screen, wherever the form is scrolled to', async () => {
  await setElsewhere({ testingWindows: [{ start: '22:00', end: '06:00' }] });
  const tab = await openRules();
  tab.expects(/^422 PATCH/);

  await tab.fill('Time zone', 'Mars/Olympus');
  await tab.fill('Authorized by', 'Ada');
  await tab.click('Save the rules');
  await showsError(tab, 'Use an IANA time zone');

  await tab.fill('Time zone', 'UTC');
  await tab.fill('Excluded paths', '^/admin$');
  await tab.fill('Time limit in minutes', '5');
  await tab.click('Save the rules');
  await showsError(tab, 'in place of a regular expression');
});

testWithBrowser('Scan asks about unsaved rules, even from another tab, and runs under them', async () => {
  const tab = await openRules();
  await tab.fill('Excluded paths', '/admin, /private');
  await tab.go(`/targets/${own.target.id}/scans`);
  await tab.click('Scan');
  await tab.dialog.sees('unsaved changes to the excluded paths');
  await tab.isAccessible();
  await tab.dialog.click('Save the rules');
  await tab.dialog.sees('It can start now');
  await tab.dialog.click('Start the scan');

  const id = await eventually(() => /\/scans\/([\w-]+)$/.exec(tab.page.url())[1]);
  const { scan } = await own.account.api.scans.get({ id });
  expect(scan.rules.excludePaths).toEqual(['/admin', '/private']);
});

testWithBrowser('a scan does not start on rules that cannot be saved, until they are discarded', async () => {
  const tab = await openRules();
  tab.expects(/^422 PATCH/);
  await tab.fill('Excluded paths', 'admin');
  await tab.click('Scan');
  await tab.dialog.click('Save the rules');
  await showsError(tab, 'Correct the excluded paths on the Rules tab. Start the path with / or *.');
  expect(await tab.dialog.text()).not.toContain('Start the scan');

  await tab.dialog.click('Discard them');
  await tab.dialog.sees('It can start now');
  await tab.dialog.click('Cancel');
  expect(await tab.valueOf('Excluded paths')).toBe('');
});

testWithBrowser(
  "a stale form keeps somebody else's path, and shows their limit before it replaces it",
  async () => {
    await setElsewhere({ excludePaths: ['/old'] });
    const tab = await openRules();
    tab.expects(/^409 PATCH/);
    await tab.fill('Requests a second', '50');
    await tab.fill('Excluded paths', '/old\n/mine');
    await setElsewhere({ excludePaths: ['/old', '/theirs'], maxRequestsPerSecond: 2 });

    await tab.click('Save the rules');
    await showsError(tab, 'somebody else has changed the rate');
    expect(await tab.valueOf('Requests a second')).toBe('2');
    expect(await saved()).toEqual({ excludePaths: ['/old', '/theirs'], maxRequestsPerSecond: 2 });

    await tab.fill('Requests a second', '3');
    await tab.click('Save the rules');
    await tab.sees('The rules are saved');
    expect(await saved()).toEqual({ excludePaths: ['/old', '/mine', '/theirs'], maxRequestsPerSecond: 3 });
    expect(await tab.valueOf('Excluded paths')).toBe('/old\n/mine\n/theirs');
  },
);

testWithBrowser('what is typed while a save is under way is kept', async () => {
  const tab = await openRules();
  await tab.fill('Requests a second', '5');
  const release = await platform.holdLock(
    'scan-orchestrator',
    `SELECT FROM targets WHERE id = '${own.target.id}' FOR UPDATE`,
  );
  await tab.click('Save the rules');
  await tab.fill('Requests a second', '6');
  await release();
  await tab.sees('The rules are saved', 'Rules unsaved');

  await tab.click('Save the rules');
  await eventually(async () => expect(await saved()).toEqual({ maxRequestsPerSecond: 6 }));
});
