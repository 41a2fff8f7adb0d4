import { describe, expect } from '@jest/globals';
import { consolePaths } from '@sortie/contracts';
import { eventually } from '@sortie/testing';
import { FIVE_CATEGORIES, XSS } from '@sortie/harness/compliance';
import { LONG_TEST_MS, useConsole } from '../support/console.js';
import { found, UNKNOWN_ID } from '@sortie/harness/factories';
import { MADE_ELEMENTS, MARKDOWN, markedUpAccount, markup } from './support/marked-up-account.js';
import { useNotifications } from '@sortie/harness/notifications';
import { useOneTarget } from '@sortie/harness/one-target';
import { testWithBrowser } from '@sortie/harness/reports';

// Each of the console's pages, on what scripted runners report.

const notifications = useNotifications(undefined, ['scheduler', 'reporting', 'compliance']);
const { platform } = notifications;
const { signedIn } = useConsole(platform);
const own = useOneTarget(platform);

const targetPath = (rest = '') => `/targets/${own.target.id}${rest}`;
const openOwn = (path) => signedIn(own.account, path);

describe('every page', () => {
  testWithBrowser(
    'shows markup as text, is accessible in both themes, and fits a phone',
    async () => {
      const { account, target, finding, hook, ended, failed, live } = await markedUpAccount(notifications);
      const [base, scan] = [`/targets/${target.id}`, `/scans/${ended.scanId}`];
      const [scanFinding] = await account.scanFindings(ended.scanId);
      const { controls } = await account.api.compliance.listControls({
        targetId: target.id,
        frameworkId: 'gdpr',
      });
      const { controlId } = controls.find(({ status }) => status === 'failing');
      const { entries } = await account.api.account.auditLog({ limit: 100 });
      const entry = entries.find(({ input }) => input?.owner === markup('owner'));
      const marked = (words) => words.split(' ').map(markup);
      const writeUp = [...marked('title description evidence step remedy parameter'), MARKDOWN];

      // The live scan comes first, since its lease would run out during a slow tour.
      const pages = [
        [`/scans/${live.scanId}`, 'Running', '40%', ...marked('agent message title')],
        ['/', 'Open findings by severity', ...marked('account title runner branch')],
        [`/start?target=${target.id}`, 'Scan it', 'Depth'],
        ['/findings', ...marked('title high tool')],
        [`/findings?finding=${finding.id}`, ...writeUp, markup('note')],
        ['/targets', ...marked('tag owner')],
        [base, ...marked('tag title')],
        [`${base}/scans`, markup('branch')],
        [`${base}/report`, ...marked('title description evidence step remedy'), MARKDOWN],
        [`${base}/compliance`, 'Trust badge', 'Show the score'],
        [`${base}/compliance/gdpr?control=${encodeURIComponent(controlId)}`, markup('title')],
        [`${base}/schedules`, 'Medium depth'],
        [`${base}/rules`, 'Testing windows'],
        [`${base}/import`, 'Drop a scanner’s file here'],
        ['/scans', markup('branch')],
        [`${scan}?finding=${scanFinding.id}`, ...writeUp, ...marked('warning commit runner')],
        [`${scan}/changes`, 'Back again', markup('title')],
        [`${scan}/routes`, ...marked('route detail')],
        [`${scan}/messages`, ...marked('agent message title')],
        [`/scans/${failed.scanId}`, markup('error'), 'The scan did not complete'],
        ['/compliance', 'Frameworks, across all targets'],
        ['/settings/runners', markup('runner')],
        ['/settings/integrations', markup('integration')],
        [`/settings/integrations/${hook.id}`, markup('integration'), 'Failed'],
        ['/settings/keys', ...marked('key holder')],
        [`/settings/audit-log?entry=${entry.id}`, ...marked('owner tag signer path')],
        ['/settings/account', markup('account'), 'Days allowed for a fix'],
        ['/settings/nothing', 'There is no such page'],
      ];

      const tab = await signedIn(account, pages[0][0]);
      const faults = [];
      for (const [path, ...texts] of pages) {
        await tab.go(path);
        await tab.sees(...texts);
        const ofKind = {
          light: await tab.violations(),
          dark: await tab.violationsInTheDark(),
          phone: await tab.overflowOnAPhone(),
          markup: await tab.page.$$eval(MADE_ELEMENTS, (all) => all.map(({ outerHTML }) => outerHTML)),
        };
        for (const [kind, list] of Object.entries(ofKind))
          faults.push(...list.map((fault) => `${path} (${kind}): ${fault}`));
      }
      expect(faults).toEqual([]);
    },
    LONG_TEST_MS,
  );

  testWithBrowser('adds and edits a target that has nothing to scan', async () => {
    const account = await platform.newAccount();
    const tab = await signedIn(account, '/targets');
    await tab.click('Add a target');
    await tab.dialog.choose('Kind', 'Container image');
    await tab.dialog.fill('Name', 'acme/shop');
    await tab.dialog.click('Add the target');
    await tab.sees('acme/shop', 'Container image', 'It has nothing to scan, so');

    await tab.click('Manage the target');
    await tab.click('Edit');
    await tab.dialog.fill('Owner', 'Payments');
    await tab.dialog.click('Save');
    await tab.sees('The target is saved.');
    expect((await account.api.targets.list({})).targets).toMatchObject([
      { kind: 'image', owner: 'Payments' },
    ]);
  });

  testWithBrowser(
    'says what is missing while it has nothing to show',
    async () => {
      const account = await platform.newAccount();
      const tab = await signedIn(account, '/targets');
      await tab.sees('No targets yet');
      await tab.click('Add a target');
      await tab.dialog.fill('Address', 'new.example');
      await tab.dialog.click('Add the target');
      await tab.sees('No scan has completed yet');
      const base = new URL(tab.page.url()).pathname;

      for (const [path, ...texts] of [
        ['/', 'Nothing was open in this period', 'Nothing is overdue', 'No scans yet', 'No runners'],
        ['/findings', 'No scan has completed yet'],
        ['/targets', 'Not scanned'],
        ['/targets?q=other', 'No target matches'],
        [`${base}/scans`, 'No scans yet'],
        [`${base}/report`, 'No report yet'],
        [`${base}/compliance`, 'Not assessed yet'],
        [`${base}/schedules`, 'No schedules'],
        ['/scans', 'No scans yet'],
        ['/compliance', 'Nothing has been assessed'],
        ['/settings/runners', 'No runners yet'],
        ['/settings/integrations', 'No integrations yet'],
      ]) {
        await tab.go(path);
        await tab.sees(...texts);
        if (path === '/') await tab.isAccessible();
      }

      tab.expects(new RegExp(`^404 GET .*${UNKNOWN_ID}$`));
      for (const section of ['/targets', '/scans', '/settings/integrations']) {
        await tab.go(`${section}/${UNKNOWN_ID}`);
        await tab.within('alert').sees('Not found');
      }
    },
    LONG_TEST_MS,
  );

  testWithBrowser(
    'shows that it is loading, and then why it could not',
    async () => {
      const { scanId } = await own.scan([found('One')]);
      const tab = await openOwn('/settings/nothing');
      // A refusal, since the console would try an outage again for seconds on each page.
      const { status, body } = await own.account.http('GET', '/v1/targets?limit=0');
      const refusal = { status, contentType: 'application/json', body: JSON.stringify(body) };
      // The frames of a target's and a scan's tabs load, so that each tab is tested by itself.
      const isHeld = ({ pathname }) => /\/v1\/(?!session$|(targets|scans)\/[\w-]{36}$)/.test(pathname);
      const held = await tab.hold(isHeld);
      tab.expects(new RegExp(`^${status} GET`));

      for (const path of [
        ...['/', '/start', '/findings', '/targets', '/scans', '/compliance'],
        ...['', '/scans', '/report', '/compliance', '/compliance/gdpr', '/schedules'].map(targetPath),
        ...['', '/changes', '/routes', '/messages'].map((rest) => `/scans/${scanId}${rest}`),
        ...['runners', 'integrations', `integrations/${UNKNOWN_ID}`, 'keys', 'audit-log', 'account'].map(
          (rest) => `/settings/${rest}`,
        ),
      ]) {
        await tab.go(path);
        await eventually(async () => expect([path, await tab.isLoading()]).toEqual([path, true]));
        await eventually(async () => {
          for (const request of held.splice(0)) await request.respond(refusal);
          expect([path, await tab.isLoading()]).toEqual([path, false]);
        });
        await tab.within('main').sees('This could not be loaded');
      }
    },
    LONG_TEST_MS,
  );
});

testWithBrowser(
  "compliance leads down to a control's evidence, and gives an export and a badge",
  async () => {
    const { scanId } = await own.scan([XSS, FIVE_CATEGORIES]);
    await platform.untilQuiet();
    const { frameworks } = await own.account.api.compliance.getPosture({ targetId: own.target.id });
    const owasp = frameworks.find(({ name }) => name.includes('OWASP Top 10'));
    const tab = await openOwn('/compliance');

    await tab.follow('app.example');
    await tab.click('Create a badge');
    const badge = await tab.find('image', 'The badge, as others see it');
    await eventually(async () =>
      expect(await badge.evaluate(({ naturalWidth }) => naturalWidth)).toBeGreaterThan(0),
    );

    await tab.follow(owasp.name);
    await tab.choose('Outcome', 'Failing (1)');
    await tab.follow('Injection');
    const pane = tab.within('region', 'Control');
    await pane.sees(/The scan of .* tested for CWE-79/, 'Findings that fail it (1)', 'XSS');

    await tab.click('Export');
    await tab.click('Export as CSV');
    const { name, bytes } = await tab.download('csv');
    expect(name).toContain('app.example');
    expect(String(bytes)).toMatch(/Injection.*failing/i);

    const evidence = await pane.find('link');
    expect(await evidence.evaluate(({ pathname }) => pathname)).toBe(consolePaths.scan(scanId));
    await pane.follow('XSS');
    await tab.within('region', 'Finding').find('heading', 'XSS');
  },
);

testWithBrowser("a report's snapshot stays as it was, while its current text follows triage", async () => {
  await own.scan([found('Dismissed later')]);
  await own.update('Dismissed later', { userStatus: 'false_positive' });
  const [{ latestSnapshot }] = (await own.account.api.reports.list({ targetId: own.target.id })).reports;
  const tab = await openOwn(targetPath('/report'));

  await tab.within('article').sees('Executive summary');
  expect(await tab.within('article').text()).not.toContain('1. Dismissed later');
  const snapshots = await tab.field('Snapshot');
  await eventually(async () => expect(await snapshots.select(latestSnapshot.id)).toHaveLength(1));
  await tab.sees('It never changes.', '1. Dismissed later');
});
