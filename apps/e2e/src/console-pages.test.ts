import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect } from '@jest/globals';
import { consolePaths } from '@sortie/contracts';
import { eventually } from '@sortie/testing';
import { FIVE_CATEGORIES, XSS } from './support/compliance.js';
import { LONG_TEST_MS, submitKey, useConsole } from './support/console.js';
import { found, titlesOf, UNKNOWN_ID } from './support/factories.js';
import { MADE_ELEMENTS, MARKDOWN, markedUpAccount, markup } from './support/marked-up-account.js';
import { useNotifications } from './support/notifications.js';
import { useOneTarget } from './support/one-target.js';
import { reportsOf, testWithBrowser } from './support/reports.js';
import { sarif } from './support/scanner-files.js';
import { Receiver } from './support/stand-ins/receiver.js';

// Each of the console's pages, on what scripted runners report.

const notifications = useNotifications(undefined, ['scheduler', 'reporting', 'compliance']);
const { platform, outside } = notifications;
const { signedIn, signedOut } = useConsole(platform);
const own = useOneTarget(platform);

const targetPath = (rest = '') => `/targets/${own.target.id}${rest}`;
const openOwn = (path) => signedIn(own.account, path);
const until = (read, expected) => eventually(async () => expect(await read()).toMatchObject(expected));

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
        [`${scan}/messages`, ...marked('agent message title')],
        [`/scans/${failed.scanId}`, markup('error'), 'The scan did not complete'],
        ['/compliance', 'Frameworks, across all targets'],
        ['/settings/runners', markup('runner')],
        ['/settings/integrations', markup('integration')],
        [`/settings/integrations/${hook.id}`, markup('integration'), 'Failed'],
        ['/settings/keys', ...marked('key keeper')],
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
        ...['', '/changes', '/messages'].map((rest) => `/scans/${scanId}${rest}`),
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

describe('triage', () => {
  const listed = (tab) =>
    tab.page.$$eval('[aria-label=Findings] tbody a', (links) => links.map(({ textContent }) => textContent));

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
});

describe('forms', () => {
  testWithBrowser('a schedule is added, edited, paused and deleted', async () => {
    const schedules = async () =>
      (await own.account.api.schedules.list({ targetId: own.target.id })).schedules;
    const tab = await openOwn(targetPath('/schedules'));
    async function manage(action) {
      await tab.click('Manage the schedule');
      await tab.click(action);
    }

    await tab.click('Add a schedule');
    await tab.dialog.choose('Day', 'Friday');
    await tab.dialog.choose('Depth', 'High');
    await tab.isAccessible();
    await tab.dialog.click('Save');
    await tab.within('table', 'Schedules').sees('Friday', 'High depth');
    expect(await schedules()).toMatchObject([
      { frequency: 'weekly', dayOfWeek: 5, hour: 2, modelPreset: 'high' },
    ]);

    await manage('Edit');
    await tab.dialog.choose('How often', 'Every month');
    await tab.dialog.fill('Day of the month', '15');
    await tab.dialog.click('Save');
    await until(schedules, [{ frequency: 'monthly', dayOfMonth: 15, modelPreset: 'high' }]);

    await manage('Pause');
    await tab.sees('Paused');
    await manage('Delete');
    await tab.dialog.click('Delete');
    await tab.sees('No schedules');
    expect(await schedules()).toEqual([]);
  });

  testWithBrowser(
    'saving the rules changes only what was edited, and a refusal shows beside its field',
    async () => {
      const { id } = own.target;
      const { target } = await own.account.api.targets.update({
        id,
        rules: {
          seedUrls: ['/list?of=a,b'],
          openApiUrl: '/openapi.json',
          excludePaths: ['/admin', '/a,b'],
          previewHosts: ['pr-*.app.example', 'localhost:3000'],
          maxRequestsPerSecond: 0.5,
          maxMinutes: 20,
          requireLogin: true,
          testingWindows: [
            { start: '22:00', end: '06:00' },
            { days: [0, 6], start: '09:00', end: '17:00', timeZone: 'Europe/Berlin' },
          ],
          authorization: { by: markup('signer'), reference: 'SEC-1', expiresAt: '2099-06-01T10:20:30.400Z' },
        },
      });
      const saved = async () => (await own.account.api.targets.get({ id })).target.rules;
      const tab = await openOwn(targetPath('/rules'));
      await tab.page.emulateTimezone('Asia/Kolkata');
      await tab.page.reload();
      expect(await tab.valueOf('Until')).toBe('2099-06-01T15:50');

      // Somebody else's change since the form opened is no change of this person's.
      const rules = { ...target.rules, excludePaths: ['/since'] };
      await own.account.api.targets.update({ id, rules });
      const [reply] = await Promise.all([
        tab.page.waitForResponse((response) => response.request().method() === 'PATCH'),
        tab.click('Save the rules'),
      ]);
      expect([reply.status(), await saved()]).toEqual([200, rules]);

      tab.expects(/^422 PATCH/);
      await tab.fill('Excluded paths', '/admin\nlogout');
      await tab.fill('Time limit in minutes', '');
      await tab.click('Save the rules');
      await tab.sees('Entry 2: Start the path with / or *.');
      expect(
        await tab.page.accessibility.snapshot({ root: await tab.field('Excluded paths') }),
      ).toMatchObject({
        invalid: 'true',
        description: 'Entry 2: Start the path with / or *.',
        value: '/admin\nlogout',
      });
      await tab.isAccessible();
      expect(await saved()).toEqual(rules);

      await tab.fill('Excluded paths', '/logout');
      await tab.click('Save the rules');
      await eventually(async () =>
        expect(await saved()).toEqual({ ...rules, excludePaths: ['/logout'], maxMinutes: undefined }),
      );
    },
  );

  testWithBrowser(
    "an integration is added from its provider's fields, and keeps its secrets through an edit",
    async () => {
      const secret = 'a secret for the signature';
      const receiver = outside.https.add('from-the-console', new Receiver(platform.clock, secret));
      const tab = await openOwn('/settings/integrations');

      await tab.click('Add an integration');
      await tab.click('Webhook');
      await tab.dialog.fill('URL', receiver.url);
      await tab.dialog.fill('Secret (optional)', secret);
      await tab.dialog.fill('Headers (optional)', 'X-Team: red: blue');
      await tab.isAccessible();
      await tab.dialog.click('Save');
      await tab.sees('Nothing has been sent');

      await tab.click('Edit');
      for (const label of ['URL', 'Secret (optional)', 'Headers (optional)'])
        expect(await tab.dialog.valueOf(label)).toBe('');
      await tab.dialog.fill('Name', 'Renamed');
      await tab.dialog.click('Save');
      await tab.find('heading', 'Renamed');

      await tab.click('Send a test');
      await tab.within('table', 'Deliveries').sees('Test', 'Delivered', '204');
      // The receiver takes only what is signed with its secret.
      expect(receiver.events).toHaveLength(1);
      expect(receiver.requests).toMatchObject([{ headers: { 'x-team': 'red: blue' } }]);
    },
  );

  testWithBrowser(
    'a new key is shown once, works with the scopes that were ticked, and can be revoked',
    async () => {
      const tab = await openOwn('/settings/keys');
      await tab.click('Create a key');
      await tab.dialog.fill('Name', 'Pipeline');
      await tab.dialog.tick('scan Starting and cancelling scans, and importing.');
      await tab.dialog.click('Create');
      await tab.dialog.sees('It is shown only this once.');
      const [token] = /svck_\S+/.exec(await tab.dialog.text());
      await tab.isAccessible();
      await tab.dialog.click('Done');

      await tab.row('Pipeline').sees('read, scan');
      expect(await tab.page.content()).not.toContain(token);
      const withKey = () => platform.http('GET', '/v1/targets', { headers: { 'x-api-key': token } });
      expect(await withKey()).toMatchObject({ status: 200 });

      await tab.click('Revoke Pipeline');
      await tab.dialog.click('Revoke');
      await until(withKey, { status: 401 });
    },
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
