import { describe, expect, test } from '@jest/globals';
import { CONSOLE_SECTIONS } from '@sortie/contracts';
import { digestOfFile } from '@sortie/runner';
import { ENGINE_FILE } from '@sortie/scan-engine';
import { readPdfPages } from '@sortie/testing';
import { LONG_TEST_MS, submitKey, useConsole } from '../support/console.js';
import { found } from '@sortie/harness/factories';
import { usePlatform } from '@sortie/harness/platform';
import { FAST, useRealRunner } from '../support/real-runner.js';
import { testWithBrowser } from '@sortie/harness/reports';
import { useTerminal } from './support/terminal.js';

// The console with the real runner and scanner, its sessions, and how it is served.

const platform = usePlatform(async () => ({ SVC_SCAN_IMAGE_DIGEST: await digestOfFile(ENGINE_FILE) }), {
  also: ['reporting', 'compliance'],
});
const { signedIn, signedOut } = useConsole(platform);

const asBrowser = (path) => platform.http('GET', path, { headers: { accept: 'text/html,*/*;q=0.8' } });
const assetsOf = (html) => html.match(/\/assets\/[^"]+/g);

describe('with a real runner', () => {
  const runInShell = useTerminal();
  const lab = useRealRunner(platform);

  testWithBrowser(
    'a newcomer gets from a one-time link through a scan, triage and a retest to the PDF',
    async () => {
      const [toFix, toDismiss] = [
        'A parameter is written into the page unescaped: q',
        'Errors show stack traces',
      ];
      const account = await platform.newAccount();
      const tab = await signedOut((await account.api.sessions.createLink()).path);
      await tab.isAt('/start');

      await tab.fill('Address', lab.demo.url);
      await tab.isAccessible();
      await tab.click('Add the target');
      await tab.sees(/No runner/i, 'Queue the scan');
      const [target] = (await account.api.targets.list()).targets;
      await account.api.targets.update({ id: target.id, rules: FAST });

      await tab.fill('Runner’s name', 'Laptop');
      await tab.click('Get the command');
      await tab.sees('Waiting for the runner…');
      await runInShell(await tab.page.$eval('pre', ({ innerText }) => innerText));
      await tab.isAccessible();
      await tab.sees('Laptop is online in the network default.', 'It can start now.');

      await tab.click('Start the scan');
      await tab.find('heading', 'Scan');
      await tab.sees('Completed', 'Runner Laptop', toFix, toDismiss);
      await tab.isAccessible();

      await tab.within('navigation', 'Main').follow('Triage');
      await tab.find('searchbox', 'Search findings');
      await tab.press('/');
      await tab.page.keyboard.type('stack traces');
      await tab.isAt('/findings?q=stack+traces');
      await tab.untilLoaded();
      await tab.sees(/1–1 of 1\b/, toDismiss);
      await tab.press('Enter', 'j', 'Enter');
      const pane = tab.within('region', 'Finding');
      await pane.sees(toDismiss, 'Evidence', 'To fix it');
      await tab.press('n');
      await tab.dialog.fill('Reason', 'Only on staging');
      await tab.isAccessible();
      await tab.press('Enter');
      await pane.sees('set it to false positive', 'Only on staging');

      await tab.click('Reset');
      await tab.follow(toFix);
      await pane.sees(toFix);
      await tab.press('p');
      await pane.sees('set it to in progress');
      await tab.isAccessible();

      lab.demo.setWeakness('unescaped-reflection', false);
      await pane.click('Retest');
      await tab.dialog.click('Start the retest');
      await tab.find('heading', 'Retest');
      await tab.sees('Completed', 'Retested: 1 verified fixed.');
      await tab.within('navigation', 'Sections').follow('What changed');
      await tab.within('table', 'Verified fixed').follow(toFix);
      await pane.sees('Verified fixed', 'A scan looked again');

      await tab.follow('Report');
      await tab.within('article').sees(/Fixed and verified.*unescaped/);
      await tab.click('Download the PDF');
      await tab.isAccessible();
      const pdf = await tab.download('pdf');
      const text = (await readPdfPages(pdf.bytes)).join(' ').replace(/\s+/g, ' ');

      expect(pdf.name).toMatch(/^report-127\.0\.0\.1.*\d{4}-\d\d-\d\d\.pdf$/);
      expect(text).toContain(target.domain);
      expect(text).toContain('A parameter redirects to any site');
      expect(text).toMatch(/Fixed and verified.*unescaped/);
      expect(text).not.toContain(toDismiss);
      expect(await account.states(target)).toMatchObject({
        [toFix]: 'fixed/verified_fixed',
        [toDismiss]: expect.stringMatching(/^false_positive/),
      });
    },
    LONG_TEST_MS,
  );

  test(
    'the built-in scanner reports nothing above low on the console, having tested its pages and script',
    async () => {
      const pages = ['/', '/docs', ...CONSOLE_SECTIONS.map((section) => `/${section}`)];
      const script = assetsOf((await asBrowser('/')).body).find((path) => path.endsWith('.js'));
      const rules = { ...FAST, seedUrls: pages };
      lab.start();
      const scan = await lab.scanUntil(
        'completed',
        await lab.account.newTarget({ domain: platform.origin, rules }),
      );

      const findings = await lab.account.scanFindings(scan.id);
      expect(findings.filter(({ severity }) => !['low', 'info'].includes(severity))).toEqual([]);

      const coverage = await platform.sql('findings', 'SELECT rules, urls FROM coverage WHERE scan_id = $1', [
        scan.id,
      ]);
      const testedFor = (rule) =>
        coverage
          .filter(({ rules }) => rules.some(({ ruleId }) => ruleId === rule))
          .flatMap(({ urls }) => urls.map((url) => new URL(url).pathname));
      expect(testedFor('weak-csp')).toEqual(expect.arrayContaining(pages));
      expect(testedFor('exposed-source-map').join()).toContain(script);
    },
    LONG_TEST_MS,
  );
});

describe('serving', () => {
  test("each section is the same page, never cached, under a policy that allows only the console's own files", async () => {
    const { body } = await asBrowser('/');
    for (const path of ['/', '/targets/any/depth', ...CONSOLE_SECTIONS.map((section) => `/${section}`)]) {
      const page = await asBrowser(path);

      expect(page).toMatchObject({ status: 200, body });
      expect(page.headers.get('cache-control')).toBe('no-cache');
      expect(page.headers.get('content-security-policy').split(';').sort()).toEqual([
        "base-uri 'none'",
        "connect-src 'self'",
        "default-src 'none'",
        "font-src 'self'",
        "form-action 'none'",
        "frame-ancestors 'none'",
        "img-src 'self'",
        "require-trusted-types-for 'script'",
        "script-src 'self'",
        "style-src 'self'",
        "trusted-types 'none'",
      ]);
    }
  });

  test("the page's files are cached for good, and one that is gone is an error and not the page", async () => {
    const assets = assetsOf((await asBrowser('/')).body);
    expect(assets).toEqual(
      expect.arrayContaining([expect.stringMatching(/\.js$/), expect.stringMatching(/\.css$/)]),
    );
    for (const path of assets) {
      const { status, headers } = await platform.http('GET', path);
      expect([status, headers.get('cache-control'), headers.get('x-content-type-options')]).toEqual([
        200,
        'public, max-age=31536000, immutable',
        'nosniff',
      ]);
    }

    const gone = await asBrowser('/assets/index-gone.js');
    expect(gone.status).toBe(404);
    expect(gone.headers.get('cache-control') ?? '').not.toContain('immutable');
  });

  test("a program that leaves out the API's prefix gets the JSON error, which no cache mixes up with the page", async () => {
    const [forProgram, forBrowser] = [await platform.http('GET', '/targets'), await asBrowser('/targets')];

    expect(forProgram).toMatchObject({ status: 404, body: { code: 'not_found' } });
    for (const { headers } of [forProgram, forBrowser])
      expect(headers.get('vary')).toMatch(/\baccept\b(?!-)/i);
    expect(await asBrowser('/v1/no-such-route')).toMatchObject({ status: 404, body: { code: 'not_found' } });
  });
});

describe('sessions', () => {
  testWithBrowser(
    'a link signs in once, scripts see no cookie and make no markup, and signing out ends it',
    async () => {
      const account = await platform.newAccount();
      const { path } = await account.api.sessions.createLink();
      const tab = await signedOut(path);
      await tab.isAt('/start');

      const [cookie, ...others] = await tab.page.browserContext().cookies();
      expect([cookie, others]).toMatchObject([{ httpOnly: true, sameSite: 'Strict' }, []]);
      expect(await tab.page.evaluate(() => document.cookie)).toBe('');

      tab.expects(/TrustedHTML|require-trusted-types-for/);
      await expect(tab.page.evaluate(() => (document.body.innerHTML = '<b>Markup</b>'))).rejects.toThrow(
        'TrustedHTML',
      );

      // The session of the first click outlives a second one.
      tab.expects(/^401 POST .*\/session\/redeem$/);
      await tab.open(path);
      await tab.sees('That link did not work');
      await tab.follow('Go on with your earlier session');
      await tab.isAt('/start');

      const headers = {
        cookie: `${cookie.name}=${cookie.value}`,
        'x-csrf-token': await tab.page.evaluate(() => localStorage.getItem('sortie.csrfToken')),
      };
      expect(await platform.http('GET', '/v1/session', { headers })).toMatchObject({ status: 200 });
      await tab.click('Test');
      // A poll may be on its way as the session ends.
      tab.allows(/^401 GET/);
      await tab.click('Sign out');
      await tab.sees('Sign in to Sortie');
      expect(await tab.page.browserContext().cookies()).toEqual([]);
      expect(await platform.http('GET', '/v1/session', { headers })).toMatchObject({ status: 401 });

      await tab.open(path);
      await tab.sees('Sign in to Sortie', 'sortie console', /used|expired/);
      await tab.isAt('/');
      await tab.isAccessible();
      expect(await tab.violationsInTheDark()).toEqual([]);
      expect(await tab.overflowOnAPhone()).toEqual([]);
    },
  );

  testWithBrowser(
    'a wrong key is refused, a right one is not kept, and revoking it brings back the form',
    async () => {
      const account = await platform.newAccount();
      const { apiKey, token } = await account.api.apiKeys.create({ name: 'Brief' });
      const tab = await signedOut('/targets');

      tab.expects(/^401 POST .*\/session$/);
      await submitKey(tab, 'svck_wrong');
      await tab.within('alert').sees(/key/);
      await submitKey(tab, token);
      await tab.sees('No targets yet');
      expect(await tab.page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(
        token,
      );

      tab.expects(/^401 GET/);
      await account.api.apiKeys.revoke({ id: apiKey.id });
      await tab.go('/scans');
      await tab.sees('Sign in to Sortie', 'Your session has ended, or its API key was revoked.');
    },
  );

  testWithBrowser(
    'a key that can only read sees the findings, with every way to change them disabled',
    async () => {
      const account = await platform.newAccount();
      const { target } = await account.completedJob([found('Readable')]);
      const { token } = await account.api.apiKeys.create({ name: 'Reader', scopes: ['read'] });
      const tab = await signedIn({ apiKey: token }, `/targets/${target.id}`);

      await tab.follow('Readable');
      await tab.within('region', 'Finding').sees('History');
      // Had either of these sent anything, its refusal would fail the test.
      await tab.press('f', 'a');
      for (const name of ['Scan', 'Manage the target', 'Open', 'Retest'])
        expect([name, await tab.isDisabled(name)]).toEqual([name, true]);
      expect(await tab.text()).not.toMatch(/Add the note|Accept risk/);

      await tab.follow('Rules');
      expect(await tab.isDisabled('Save the rules')).toBe(true);
      expect(await tab.isDisabled('Excluded paths', 'textbox')).toBe(true);
      await tab.follow('Import');
      await tab.sees('This needs a key with the scan scope');
      await tab.go('/settings/keys');
      await tab.sees('This needs a key with the manage scope');
    },
  );
});

testWithBrowser(
  'a service that is down takes only its own page with it, which recovers when asked',
  async () => {
    const account = await platform.newAccount();
    const { target } = await account.completedJob([found('Still listed')]);
    await platform.untilQuiet();
    await platform.stopService('reporting');
    let tab;
    try {
      tab = await signedIn(account, `/targets/${target.id}`);
      await tab.sees('Still listed');
      tab.expects(/^503 GET .*\/reports$/);
      await tab.follow('Report');
      await tab.within('alert').sees('This could not be loaded');
      await tab.isAccessible();
    } finally {
      await platform.startService('reporting');
    }

    await tab.click('Try again');
    await tab.within('article').sees('Still listed');
  },
);
