import { expect } from '@jest/globals';
import { APP_NOT_SEEN } from '@sortie/contracts';
import { eventually } from '@sortie/testing';
import { signIn } from '@sortie/harness/browser-session';
import { FIVE_CATEGORIES, weakness, XSS } from '@sortie/harness/compliance';
import { covered, found } from '@sortie/harness/factories';
import { aFileOfEachFeed } from '@sortie/harness/feed-files';
import { nucleiLine, sarif } from '@sortie/harness/scanner-files';
import { said } from '@sortie/harness/streams';
import { populate } from './valid-requests.js';

const SECONDS_TO_SLOT = 120;
/** Longer than any test, so that the scans which are left running stay so. */
export const LONG_LEASES = { SVC_LEASE_SECONDS: '3600' };

/** Uses every part of the product, through its API, as two teams would. It leaves the clock stopped and all quiet. */
export async function useEverything(notifications) {
  const { platform, add, untilSent } = notifications;
  const owner = await populate(platform);
  const { account, runner } = owner;
  const shop = await account.newTarget({
    domain: 'bücher.example',
    tags: ['pci'],
    owner: 'Zoë 🛒',
    rules: { excludePaths: ['/admin*'], maxRequestsPerSecond: 5 },
  });

  const listeners = {
    webhook: await add.webhook(account, { enabledEvents: ['scan.completed', 'finding.critical'] }),
    chat: await add.chat(account, { enabledEvents: ['finding.critical'] }),
    tracker: await add.tracker(account, { enabledEvents: ['finding.critical'] }),
    pager: await add.pager(account, { enabledEvents: ['finding.critical'] }),
    email: await add.email(account, { enabledEvents: ['finding.critical'] }),
  };
  await scanAndTriage(account, { target: shop, runner });
  await rewriteApp(account, runner);
  await importFiles(account, shop);
  await loadFeeds(account, shop);
  await fireSchedule(account, shop);
  await signIn(platform, account.apiKey);
  await account.api.sessions.createLink();
  await account.api.apiKeys.create({ name: 'CI', scopes: ['scan'], expiresAt: '2099-01-01T00:00:00Z' });
  await account.api.apiKeys.revoke({ id: owner.ids['api-keys'] });
  await account.api.runners.revoke({ id: owner.ids.runners });
  await account.api.runners.createEnrollmentToken({ name: 'Unused' });
  const paying = await spendCredits(platform);

  const live = await account.runningJob({ target: shop, runner });
  const { id: doubted } = await account.finding(shop, 'Injection');
  await live.send([
    said('Halfway'),
    // Stored only until its scan settles.
    { type: 'inconclusive', findingIds: [doubted], reason: '/ answered with a 502.' },
    found('Found before the backup'),
  ]);
  await account.untilStored(live, 1);
  platform.clock.stopAt(platform.clock.now());
  await untilSent(account);
  return { owners: [{ ...owner, job: live }, { account: paying }], account, shop, runner, live, listeners };
}

async function scanAndTriage(account, where) {
  const { target } = where;
  await account.api.findings.updateSettings({ dueDays: { critical: 3 } });
  const first = await account.completedJob(
    [
      said('Looking at «/» \\ \t and\nmore'),
      { type: 'progress', percent: 50, agent: 'recon' },
      { type: 'route', method: 'GET', url: 'https://app.example/', outcome: 'reached', status: 200 },
      { type: 'warning', code: 'slow_target', message: 'It answered slowly.' },
      weakness('Injection', 89, 'critical', { evidence: "' OR 1=1 -- 漢字", parameter: 'q' }),
      XSS,
      found('Noise', { affectedUrl: 'https://app.example/api/orders/1' }),
      found('Goes away'),
      found('Gets worse', { severity: 'low' }),
      FIVE_CATEGORIES,
    ],
    where,
  );
  await account.update(target, 'Noise', { userStatus: 'false_positive', note: 'Test data only.' });
  await account.update(target, 'XSS', { userStatus: 'accepted_risk', acceptedUntil: '2099-01-31' });
  const [{ id: findingId }] = await account.scanFindings(first.scanId);
  await account.api.findings.reorder({ scanId: first.scanId, positions: [{ findingId, position: 3 }] });

  const retest = { ...where, isRetest: true, parentScanId: first.scanId };
  await account.completedJob([XSS, covered('Goes away'), FIVE_CATEGORIES], retest);
  await account.end(
    await account.runningJob(where),
    [found('Seen by a failed scan'), found('Gets worse')],
    'failed',
  );
}

/** Both ways out for findings whose app has gone: confirming the new app, and a person's own retest. */
async function rewriteApp(account, runner) {
  const where = { target: await account.newTarget({ domain: 'rewritten.example' }), runner };
  const app = (name) => ({ type: 'app', profile: { name } });
  await account.completedJob([app('old'), found('Stays open'), found('Retested by hand')], where);
  const { scanId } = await account.completedJob(
    [app('new'), { type: 'warning', code: APP_NOT_SEEN, message: 'Another app answered.' }],
    where,
  );
  await account.api.findings.confirmApp({ scanId, note: 'Version 2.' });
  const { id } = await account.finding(where.target, 'Retested by hand');
  await account.api.findings.recordRetest({
    targetId: where.target.id,
    id,
    outcome: 'fixed',
    note: 'It answers 404.',
  });
}

async function importFiles(account, target) {
  await account.import(
    target,
    sarif([['no-eval', { snippet: 'eval(x)' }]]),
    {},
    { idempotencyKey: 'build-1' },
  );
  await account.import(
    target,
    'Title,Severity,CVE,Package,Version,Fixed Version,File\nOld parser,High,CVE-2025-1000,parser,1.0,1.1,go.mod\n',
    { category: 'api' },
  );
  await account.import(target, nucleiLine('exposed-panel'), { preview: true, branch: 'next' });
}

async function loadFeeds(account, target) {
  const cve = 'CVE-2026-1001';
  await account.import(target, nucleiLine(cve));
  for (const [name, file] of Object.entries(aFileOfEachFeed(cve)))
    await account.platform.admin.loadFeed({ name, file });
}

/** The slot is minutes away, since running scans would not outlast a longer wait. */
async function fireSchedule({ api, platform }, { id: targetId }) {
  const slot = new Date(platform.clock.now().getTime() + SECONDS_TO_SLOT * 1000);
  const { schedule } = await api.schedules.create({
    targetId,
    frequency: 'weekly',
    dayOfWeek: slot.getUTCDay(),
    hour: slot.getUTCHours(),
    minute: slot.getUTCMinutes(),
  });
  platform.clock.advance(SECONDS_TO_SLOT);
  await eventually(async () => {
    expect((await api.schedules.get({ id: schedule.id })).schedule.lastRunAt).not.toBeNull();
    const [scan] = (await api.scans.list({ targetId, live: true })).scans;
    await api.scans.cancel({ id: scan.id });
  });
}

async function spendCredits(platform) {
  const account = await platform.newAccount({ plan: 'credits' });
  await account.addCredits(20);
  const target = await account.newTarget();
  await account.older('create', { targetId: target.id, modelPreset: 'high' });
  const { id } = await account.older('create', { targetId: target.id });
  await account.older('cancel', { id });
  return account;
}
