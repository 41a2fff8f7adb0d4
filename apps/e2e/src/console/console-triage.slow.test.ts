import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect } from '@jest/globals';
import { consolePaths } from '@sortie/contracts';
import { eventually } from '@sortie/testing';
import { submitKey, until, useConsole } from '../support/console.js';
import { found, titlesOf } from '@sortie/harness/factories';
import { aFileOfEachFeed } from '@sortie/harness/feed-files';
import { MADE_ELEMENTS, markup } from './support/marked-up-account.js';
import { useOneTarget } from '@sortie/harness/one-target';
import { usePlatform } from '@sortie/harness/platform';
import { reportsOf, testWithBrowser } from '@sortie/harness/reports';
import { sarif } from '@sortie/harness/scanner-files';

// Working on findings and scans in the console.

const platform = usePlatform({}, { also: ['scheduler', 'reporting'] });
const { signedIn, signedOut } = useConsole(platform);
const own = useOneTarget(platform);

const targetPath = (rest = '') => `/targets/${own.target.id}${rest}`;
const openOwn = (path) => signedIn(own.account, path);

describe('triage', () => {
  const listed = (tab) =>
    tab.page.$$eval('[aria-label=Findings] tbody a', (links) => links.map(({ textContent }) => textContent));

  testWithBrowser(
    'what is known to be exploited is marked, and can be put first or shown alone',
    async () => {
      const cve = 'CVE-2026-7001';
      await own.scan([
        found('Severe', { severity: 'high' }),
        found('In use', { severity: 'low', vulnerabilityIds: [cve] }),
      ]);
      for (const [name, file] of Object.entries(aFileOfEachFeed(cve)))
        await platform.admin.loadFeed({ name, file });
      const tab = await openOwn('/findings');
      await tab.sees('Known exploited', 'EPSS 50%');

      await tab.tick('Sort by risk');
      await until(() => listed(tab), ['In use', 'Severe']);
      await tab.click('More');
      await tab.tick('Known exploited');
      await tab.press('Escape');
      await until(() => listed(tab), ['In use']);
      await tab.follow('In use');
      await tab.sees('Listed on 2026-02-01', '(FIRST, 2026-03-03)');
      await tab.isAccessible();
    },
  );

  testWithBrowser('filters and the search live in the URL, where junk does no harm', async () => {
    await own.scan([
      found('Login bypass', { severity: 'high' }),
      found('Login banner', { severity: 'low' }),
      found('Open bucket', { severity: 'high' }),
    ]);
    const tab = await openOwn('/findings');
    await tab.click('Severity');
    await tab.tick('High');
    await tab.isAccessible();
    await tab.press('Escape');
    await tab.fill('Search findings', 'login');
    await tab.isAt('/findings?severity=high&q=login');
    await until(() => listed(tab), ['Login bypass']);

    await tab.page.reload();
    await until(() => listed(tab), ['Login bypass']);
    expect(await tab.valueOf('Search findings')).toBe('login');
    await tab.find('button', 'High');

    await tab.fill('Search findings', 'nowhere');
    await tab.click('Reset the filters');
    await tab.sees('1–3 of 3');

    await tab.go(
      '/findings?severity=dire,low&status=%00&presence=,,&targetId=1&overdue=maybe&page=-4&finding=%3C',
    );
    await until(() => listed(tab), ['Login banner']);
    await tab.within('region', 'Finding').sees('There is no such finding in this account.');
    await tab.go(`/findings?page=${'9'.repeat(30)}`);
    await tab.sees('1–3 of 3');
  });

  testWithBrowser(
    'the keyboard crosses pages, undoes a change, and changes a selection or all that match',
    async () => {
      await own.scan(Array.from({ length: 53 }, (_, index) => found(`Finding ${index}`)));
      const { findings } = await own.account.api.findings.list({ limit: 100 });
      const titles = titlesOf(findings);
      const having = async (status) =>
        titlesOf((await own.account.api.findings.list({ userStatus: [status], limit: 100 })).findings).sort();
      const tab = await openOwn(`/findings?finding=${findings[49].id}`);
      const pane = tab.within('region', 'Finding');
      await tab.sees('1–50 of 53');

      await tab.press('j');
      await tab.hasFocusOn(titles[50]);
      await pane.find('heading', titles[50]);
      await tab.sees('51–53 of 53');
      await tab.press('k');
      await tab.hasFocusOn(titles[49]);
      await tab.sees('1–50 of 53');

      await tab.press('f');
      await tab.click('Undo');
      await until(() => own.finding(titles[49]), {
        userStatus: 'open',
        lifecycle: { dueAt: findings[49].lifecycle.dueAt },
        history: [{ to: 'fixed' }, { to: 'open' }],
      });

      await tab.go('/findings?page=2');
      await until(() => listed(tab), titles.slice(50));
      await tab.press('j', 'x', 'j', 'j', 'x');
      await tab.sees('2 selected');
      await tab.press('a');
      await tab.dialog.fill('Reason', 'Behind the VPN');
      await tab.dialog.click('Accept risk');
      await tab.sees('51–51 of 51');
      expect(await having('accepted_risk')).toEqual([titles[50], titles[52]].sort());

      await tab.tick('Select this page');
      await tab.click('Select all 51');
      await tab.sees('51 selected');
      await tab.isAccessible();
      await tab.click('Set status');
      await tab.click('Mark fixed');
      await tab.dialog.click('Mark fixed');
      await tab.sees('Nothing to triage');
      expect(await having('fixed')).toHaveLength(51);
    },
  );

  testWithBrowser(
    'keys that are typed ahead of a search change nothing in the list that it replaces',
    async () => {
      await own.scan([found('Bystander', { severity: 'high' }), found('Wanted')]);
      const tab = await openOwn('/findings');
      await tab.sees('1–2 of 2');
      const held = await tab.hold(({ searchParams }) => searchParams.has('q'));

      await tab.fill('Search findings', 'wanted');
      await tab.press('Enter', 'j', 'f');
      await eventually(async () => {
        for (const request of held.splice(0)) await request.continue();
        expect(await listed(tab)).toEqual(['Wanted']);
      });
      // Changes are sent in order, so any earlier one has been made by the time that this one has.
      await tab.press('j', 'p');

      await until(own.states, { Wanted: expect.stringMatching(/^in_progress/) });
      expect(await own.finding('Bystander')).toMatchObject({ userStatus: 'open', history: [] });
    },
  );

  testWithBrowser('accepting a risk again keeps the end of its acceptance', async () => {
    await own.scan([found('Known')]);
    const acceptedUntil = '2099-06-01T10:20:30.000Z';
    const { id } = await own.update('Known', { userStatus: 'accepted_risk', acceptedUntil });
    const tab = await openOwn(consolePaths.finding(own.target.id, id));
    const pane = tab.within('region', 'Finding');
    await pane.sees('accepted the risk until');
    await tab.untilLoaded();

    await tab.press('a');
    await tab.dialog.fill('Reason', 'Still behind the VPN');
    await tab.dialog.click('Accept risk');

    await pane.sees('Still behind the VPN');
    expect((await own.finding('Known')).lifecycle).toMatchObject({ acceptedUntil });
  });

  testWithBrowser(
    "a message's link leads to its finding through signing in, and each other link to its page",
    async () => {
      const { scanId } = await own.scan([found('Linked'), found('Other')]);
      // By then it may have left the list that the page shows.
      const { id } = await own.update('Linked', { userStatus: 'fixed' });
      const [targetId, { reportId }] = [own.target.id, await reportsOf(own).ids()];

      const tab = await signedOut(consolePaths.finding(targetId, id));
      await submitKey(tab, own.account.apiKey);
      await tab.within('region', 'Finding').find('heading', 'Linked');

      const links = {
        scan: [consolePaths.scan(scanId), /^Findings/, 'Reorder'],
        scanChanges: [consolePaths.scanChanges(scanId), /^What changed/, 'Back again'],
        targetFindings: [consolePaths.targetFindings(targetId), /^Findings/, 'Unresolved'],
        schedules: [consolePaths.schedules(targetId), /^Schedules/, 'No schedules'],
        report: [consolePaths.report(targetId, reportId), /^Report/, 'Download the PDF'],
      };
      expect([...Object.keys(links), 'finding', 'signIn'].sort()).toEqual(Object.keys(consolePaths).sort());
      for (const [path, section, text] of Object.values(links)) {
        await tab.open(path);
        await tab.sees('app.example', text);
        expect(await tab.page.$eval('main [aria-current=page]', ({ textContent }) => textContent)).toMatch(
          section,
        );
      }
    },
  );

  testWithBrowser(
    'a note outlasts a look at another finding, a due date can be moved, and the list exported',
    async () => {
      await own.scan([found('First', { severity: 'high' }), found('Second', { severity: 'low' })]);
      const tab = await openOwn(targetPath());
      const pane = tab.within('region', 'Finding');

      await tab.follow('First');
      await pane.fill('Note', 'Asked the vendor');
      await tab.follow('Second');
      await pane.find('heading', 'Second');
      expect(await pane.valueOf('Note')).toBe('');
      await tab.follow('First');
      await pane.find('heading', 'First');
      await pane.click('Add the note');
      await pane.sees('added a note', 'Asked the vendor');

      await tab.page.emulateTimezone('Asia/Tokyo');
      await pane.click('More actions');
      await pane.click('Set the due date');
      await (await tab.dialog.field('Due by')).evaluate((field) => (field.value = '2099-01-31'));
      await tab.dialog.click('Save');
      await until(() => own.finding('First'), { lifecycle: { dueAt: '2099-01-31T14:59:59.000Z' } });

      await tab.go(targetPath('?severity=high'));
      await tab.click('Export');
      await tab.click('Export as JSON');
      expect(titlesOf(JSON.parse((await tab.download('json')).bytes).findings)).toEqual(['First']);
    },
  );
});

describe('scans', () => {
  testWithBrowser('starting a scan again after a lost reply starts only one', async () => {
    const scans = async () => (await own.account.api.scans.list({ targetId: own.target.id })).scans;
    const tab = await openOwn(targetPath());
    await tab.losesReplyTo('/v1/scans');

    await tab.click('Scan');
    await tab.dialog.click('Start the scan');
    await tab.dialog.sees('Sortie did not answer.');
    const [started] = await scans();
    await tab.dialog.click('Start the scan');

    await tab.isAt(consolePaths.scan(started.id));
    expect(await scans()).toHaveLength(1);
  });

  testWithBrowser('a live scan shows what arrives, and keeps it when it is cancelled', async () => {
    const job = await own.start();
    const tab = await openOwn(`/scans/${job.scanId}`);
    await tab.sees('Running', 'No findings so far');

    await job.send([
      { type: 'message', agent: 'Crawler', kind: 'thought', content: 'Reading the sitemap' },
      { type: 'progress', percent: 35 },
      found('Fresh'),
    ]);
    await tab.within('log', 'Messages').sees('Reading the sitemap', 'Fresh');
    await tab.within('progressbar', 'Progress').sees('35%');
    await tab.within('table', 'Findings').sees('Fresh');

    await tab.click('Cancel');
    await tab.dialog.click('Go back');
    expect(await own.account.scan(job.scanId)).toMatchObject({ status: 'running' });
    await tab.click('Cancel');
    await tab.dialog.click('Cancel the scan');
    await tab.sees('Cancelled', 'Fresh');
    expect(await own.account.scan(job.scanId)).toMatchObject({ status: 'cancelled' });
  });

  testWithBrowser('findings move within their severity, by buttons or by dragging', async () => {
    const { scanId } = await own.scan([
      found('Worst', { severity: 'high' }),
      found('Aa'),
      found('Bb'),
      found('Cc'),
    ]);
    const order = async () => titlesOf(await own.account.scanFindings(scanId));
    const [, first, second, third] = await order();
    const tab = await openOwn(`/scans/${scanId}`);
    async function untilOrdered(...titles) {
      await tab.within('table', 'Findings').sees(new RegExp(['Worst', ...titles].join('.*')));
      expect(await order()).toEqual(['Worst', ...titles]);
    }

    await tab.click('Reorder');
    expect(await tab.row(first).isDisabled('Move up')).toBe(true);
    await tab.row(first).click('Move down');
    await untilOrdered(second, first, third);
    await tab.row(third).click('Move to the top');
    await untilOrdered(third, second, first);

    await (await tab.row(third).root()).drop(await tab.row(first).root());
    await untilOrdered(first, third, second);
  });

  testWithBrowser(
    'a dropped file changes nothing until its preview is confirmed, and a bad one says why',
    async () => {
      const tab = await openOwn(targetPath('/import'));
      async function drop(name, content) {
        await writeFile(join(tab.downloads, name), content);
        await tab.sees('Drop a scanner’s file here');
        await tab.drop(join(tab.downloads, name), await tab.page.$('::-p-text(file here)'));
      }

      tab.expects(/^4\d\d POST .*\/imports$/);
      await drop('notes.txt', 'Nothing that a scanner wrote');
      await tab.within('alert').sees(/SARIF/i);

      const name = '<img src=x onerror=alert(1)>.sarif';
      await drop(name, sarif([[markup('rule')], ['weak-hash']]));
      await tab.sees(`Preview of ${name}`, '2 new', markup('rule'), 'weak-hash');
      await tab.isAccessible();
      expect(await tab.page.$$(MADE_ELEMENTS)).toEqual([]);
      expect(await own.states()).toEqual({});

      await tab.click('Import');
      await tab.find('heading', 'Import');
      await tab.within('table', 'New').sees('weak-hash');
      expect(Object.keys(await own.states()).sort()).toEqual([markup('rule'), 'weak-hash']);
    },
  );

  testWithBrowser("stopping all of a target's scans leaves another target's running", async () => {
    const [mine, other] = [await own.start(), await own.account.runningJob()];
    const tab = await openOwn(targetPath('/scans'));

    await tab.click('Stop all');
    await tab.dialog.click('Stop them');
    await tab.sees('Cancelled 1 scan.');
    expect(await own.account.statuses([mine, other])).toEqual(['cancelled', 'running']);
  });
});
