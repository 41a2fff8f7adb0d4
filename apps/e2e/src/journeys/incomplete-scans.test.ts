import { expect, test } from '@jest/globals';
import { eventually } from '@sortie/testing';
import { covered, found } from '@sortie/harness/factories';
import { useNotifications } from '@sortie/harness/notifications';
import { useOneTarget } from '@sortie/harness/one-target';
import { reportsOf, sectionOf } from '@sortie/harness/reports';

const { platform, add } = useNotifications(undefined, ['reporting']);
const { clock } = platform;
const own = useOneTarget(platform);
const reports = reportsOf(own);

const warned = (code, message = 'Out of time.') => ({ type: 'warning', code, message });
const OUT_OF_TIME = warned('time_limit_reached');
const NOT_SEEN = warned('app_not_seen', 'A maintenance page answered.');

const inMinutes = (minutes) => new Date(+clock.now() + minutes * 60_000).toISOString();
const windowFor = (minutes) => ({
  start: inMinutes(-60).slice(11, 16),
  end: inMinutes(minutes).slice(11, 16),
});
const rulesEndingIn = ({ window, authorization, limit }) => ({
  maxMinutes: limit,
  testingWindows: [windowFor(window)],
  authorization: { by: 'Security', expiresAt: inMinutes(authorization) },
});
const setRules = (rules) => own.account.api.targets.update({ id: own.target.id, rules });

const scanned = async (events, fields) => own.account.scan((await own.scan(events, fields)).scanId);
const lastScan = async () => (await own.account.api.targets.list()).targets[0].lastScan;
const summary = async () => sectionOf(await reports.text(), 'Executive summary');

/** The subject and text of the one email that tells of a scan with these events. */
async function mailAbout(events, fields) {
  const inbox = await add.email(own.account, { enabledEvents: ['scan.completed'], ...fields });
  const scan = await scanned(events);
  await eventually(() => expect(inbox.mails()).toHaveLength(1));
  return { scan, mail: inbox.mails()[0] };
}

test.each([
  ['testing_window', { window: 10, authorization: 20, limit: 30 }, 'its testing window'],
  ['authorization', { window: 20, authorization: 10, limit: 30 }, 'its authorization'],
  ['time_limit', { window: 30, authorization: 20, limit: 10 }, 'its time limit of 10 min'],
])('a scan that is cut short by its %s says so everywhere', async (limit, minutes, cause) => {
  await setRules(rulesEndingIn(minutes));
  const hook = await add.webhook(own.account, { enabledEvents: ['scan.completed'] });
  const { scan, mail } = await mailAbout([covered('A'), OUT_OF_TIME]);

  const incomplete = { reason: 'cut_short', limit, message: expect.stringContaining(cause) };
  expect(scan).toMatchObject({ status: 'completed', incomplete });
  expect((await own.account.api.scans.list()).scans).toMatchObject([{ incomplete }]);
  await eventually(() => expect(hook.events).toMatchObject([{ data: { incomplete } }]));
  expect(mail.subject).toContain('Scan of app.example was cut short');
  expect(mail.text).toContain(cause);
  expect(mail.text).not.toContain('None');
  expect(await summary()).toContain(cause);
});

test('a digest says that its scan was cut short', async () => {
  const events = [found('Bad', { severity: 'high' }), warned('crawl_time_reached')];
  const fields = { enabledEvents: ['scan.completed', 'finding.high'], config: { digestMode: true } };
  const { mail } = await mailAbout(events, fields);

  expect(mail.subject).toContain('was cut short, with 1 finding to look at');
  expect(mail.text).toContain('its time limit of 60 min');
});

test('a scan that fails for lack of time names the limit too, however many warnings came first', async () => {
  await setRules({ testingWindows: [windowFor(10)] });
  const manyWarnings = Array.from({ length: 100 }, (_, index) => warned('other', `Warning ${index}`));
  const { scanId } = await own.account.end(await own.start(), [...manyWarnings, OUT_OF_TIME], 'failed');

  expect((await own.account.scan(scanId)).incomplete).toMatchObject({ limit: 'testing_window' });
});

test.each([
  ['reports nothing', [], 'nothing_tested', 'tested nothing'],
  ['runs out of time before its first request', [OUT_OF_TIME], 'nothing_tested', 'tested nothing'],
  ['does not see the app', [covered('A'), NOT_SEEN], 'app_not_seen', 'did not see the app'],
])('a scan that %s does not make its target read as clean', async (_, events, reason, phrase) => {
  const { scan, mail } = await mailAbout(events);

  expect(scan.incomplete.reason).toBe(reason);
  expect(await lastScan()).toEqual({ id: scan.id, incomplete: reason });
  expect(mail.subject).toContain(`Scan of app.example ${phrase}`);
  expect(mail.text).not.toContain('None');
  expect(await summary()).toContain('did not test the application');
  expect(await summary()).not.toContain('No finding is open');
});

test("only a full scan or an import becomes a target's last scan", async () => {
  expect(await lastScan()).toBeNull();
  const whole = await scanned([found('A')]);
  expect(whole.incomplete).toBeNull();

  await own.scan([], { isRetest: true, parentScanId: whole.id });
  await own.scan([], { preview: true });
  await own.account.end(await own.start(), [], 'failed');
  expect(await lastScan()).toEqual({ id: whole.id, incomplete: null });

  const { scan } = await own.import('Title,Severity\nImported,low\n');
  expect(await lastScan()).toEqual({ id: scan.id, incomplete: null });
});

test.each([
  ['its running count', [{ type: 'progress', percent: 30, urlsTested: 17 }], 17],
  ['its findings and coverage', [found('B', { affectedUrl: 'https://app.example/b' }), covered('A')], 2],
])('a cancelled scan has the URLs that it tested, by %s', async (_, events, urlsTested) => {
  const job = await own.start();
  await job.send([found('A'), ...events]);
  await own.account.api.scans.cancel({ id: job.scanId });
  await job.finish('cancelled');
  await platform.untilQuiet();

  expect(await own.account.scan(job.scanId)).toMatchObject({ status: 'cancelled', urlsTested });
});
