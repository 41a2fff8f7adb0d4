import { describe, expect } from '@jest/globals';
import { eventually } from '@sortie/testing';
import { until, useConsole } from '../support/console.js';
import { found } from '@sortie/harness/factories';
import { markup } from './support/marked-up-account.js';
import { useNotifications } from '@sortie/harness/notifications';
import { useOneTarget } from '@sortie/harness/one-target';
import { testWithBrowser } from '@sortie/harness/reports';
import { Receiver } from '@sortie/harness/stand-ins/receiver';

// The console's forms, and what they leave in the API.

const notifications = useNotifications(undefined, ['scheduler', 'compliance']);
const { platform, outside } = notifications;
const { signedIn } = useConsole(platform);
const own = useOneTarget(platform);

const targetPath = (rest = '') => `/targets/${own.target.id}${rest}`;
const openOwn = (path) => signedIn(own.account, path);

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
      await tab.sees('The rules are saved');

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

  testWithBrowser(
    "a target's edit leaves alone what was set meanwhile, and the target can be deleted",
    async () => {
      const { targets } = own.account.api;
      const { id } = own.target;
      const tab = await openOwn(targetPath());

      await tab.click('Manage the target');
      await tab.click('Edit');
      await tab.dialog.fill('Owner', 'Payments');
      await targets.update({ id, tags: ['pci'] });
      await tab.dialog.click('Save');
      await until(() => targets.get({ id }), { target: { owner: 'Payments', tags: ['pci'] } });

      // The page may ask for it once more on its way out.
      tab.allows(/^404 GET/);
      await tab.click('Manage the target');
      await tab.click('Delete');
      await tab.dialog.click('Delete');
      await tab.sees('No targets yet');
    },
  );

  testWithBrowser('a runner is drained, given a new token and revoked', async () => {
    const read = async () => (await own.account.api.runners.get({ id: own.runner.id })).runner;
    const { name } = await read();
    const tab = await openOwn('/settings/runners');
    async function manage(action) {
      await tab.click(`Manage ${name}`);
      await tab.click(action);
    }

    await manage('Drain: take no new scans');
    await until(read, { drainingSince: expect.any(String) });
    await manage('Replace its token');
    await tab.dialog.click('Replace it');
    await tab.dialog.sees('It is shown only this once.');
    await tab.dialog.sees((await read()).tokenPrefix);
    await tab.dialog.click('Done');
    await manage('Revoke');
    await tab.dialog.click('Revoke');
    await tab.row(name).sees('Revoked');
  });

  testWithBrowser('saving the days for a fix sends only those that were changed', async () => {
    const { findings } = own.account.api;
    const tab = await openOwn('/settings/account');

    await tab.fill('Low', '');
    await findings.updateSettings({ dueDays: { critical: 2 } });
    await tab.click('Save');
    await until(() => findings.getSettings(), { dueDays: { critical: 2, high: 30, low: null } });
  });

  testWithBrowser(
    "an email's list and switch are sent in their own types, and findings can be sent to it",
    async () => {
      await own.scan([found('By hand', { severity: 'high' })]);
      const tab = await openOwn('/settings/integrations');

      await tab.click('Add an integration');
      await tab.click('Email');
      await tab.dialog.fill('Recipients', 'one@team.example\ntwo@team.example');
      await tab.dialog.tick('Digest mode One email for each scan, in place of one for each alert.');
      await tab.dialog.click('Save');
      await until(() => own.account.api.integrations.list(), {
        data: [{ provider: 'email', config: { digestMode: true } }],
      });
      await tab.sees('Nothing has been sent');

      await tab.go(targetPath());
      await tab.tick('Select By hand');
      await tab.click('More actions');
      await tab.click('Send to an integration');
      await tab.dialog.click('Send');
      await tab.sees('Sending 1 finding.');
    },
  );
});
