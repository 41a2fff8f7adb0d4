import { beforeEach, describe, expect, test } from '@jest/globals';
import { eventually } from '@sortie/testing';
import { FIVE_CATEGORIES, weakness } from '@sortie/harness/compliance';
import { aRunnerState, titlesOf, UNKNOWN_ID } from '@sortie/harness/factories';
import { PUBLIC_URL, useNotifications } from '@sortie/harness/notifications';
import { IMAGE_DIGEST } from '@sortie/harness/platform';
import { leftUnwalked, PublishedClient } from './published/client.js';
import {
  EVENTS,
  PRESETS,
  SEVERITIES,
  streamEvents,
  USER_STATUSES,
  VISIBILITIES,
} from './published/resources.js';
import { departures } from './published/shape.js';
import { testWithBrowser } from '@sortie/harness/reports';
import { Receiver } from '@sortie/harness/stand-ins/receiver';
import { eventsIn, said } from '@sortie/harness/streams';

// Each `call` holds its reply to `support/published`, so the tests say only what a shape cannot. The runner's side
// and the operator's are not published, and go through the usual helpers.

const HOUR = 3600;
const DAY = 24 * HOUR;

const { platform, outside, untilSent } = useNotifications(undefined, [
  'scheduler',
  'reporting',
  'compliance',
]);
const { clock } = platform;

let account, client, runner, targetId;
beforeEach(async () => {
  account = await platform.newAccount();
  client = new PublishedClient(account);
  runner = await account.newRunner({ concurrency: 10 });
  targetId = (await call('POST /targets', { domain: 'app.example' })).target.id;
});

const call = (...args) => client.call(...args);
const refusal = (...args) => client.refusal(...args);
const idsOf = (items) => items.map(({ id }) => id);

const finding = (title, cwe, severity, path = '') =>
  weakness(title, cwe, severity, {
    affectedUrl: `https://app.example/${path}`,
    cvssVector: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:C/C:L/I:L/A:N',
    description: 'What it is.',
    evidence: 'What was seen.',
    reproduction: ['Open the page.', 'Look.'],
    remediation: 'What to do.',
    agent: 'pentester',
  });
const FINDINGS = [
  finding('Banner', 209, 'info'),
  finding('Cookie', 614, 'low'),
  finding('Redirect', 601, 'medium', 'login'),
  finding('XSS', 79, 'high', 'search'),
  finding('SQL injection', 89, 'critical', 'search'),
];
const RUNNING = { type: 'status', status: 'running' };

async function claimedScan(fields) {
  await runner.heartbeat();
  await call('POST /scans', { targetId, ...fields });
  return runner.claim();
}

/** The id of a completed scan that reported these events. */
async function scanned(events, fields) {
  return (await account.end(await claimedScan(fields), [RUNNING, ...events])).scanId;
}

const findingsOf = async (scanId, query) =>
  (await call('GET /scans/:scanId/findings', { scanId, ...query })).findings;
const setStatus = (scanId, { id }, userStatus) =>
  call('PATCH /scans/:scanId/findings/:findingId/status', { scanId, findingId: id, userStatus });

describe('runners', () => {
  test('enrol once with a token, and are listed with what they report', async () => {
    const { token, tokenPrefix, expiresAt } = await call('POST /runners/enrollment-tokens', {
      name: 'Office',
    });
    expect(token.startsWith(tokenPrefix)).toBe(true);
    expect(Date.parse(expiresAt) - clock.now()).toBeGreaterThan(0);

    const state = aRunnerState({
      providerState: { modelProvider: 'local', embeddingProvider: 'local' },
      capabilities: { localProviderSecrets: true, localTargetAuthConfig: true },
    });
    const enrol = () =>
      platform.http('POST', '/v1/runner/enroll', { body: { enrollmentToken: token, ...state } });
    const { body: enrolled } = await enrol();
    expect(enrolled.token).toMatch(/^svcr_/);
    expect((await enrol()).status).toBe(401);

    const listed = await call('GET /runners');
    expect(listed.runners).toContainEqual(expect.objectContaining({ name: 'Office', ...state }));
    expect(JSON.stringify(listed)).not.toContain(enrolled.token);
    await call('POST /runners/enrollment-tokens');
  });

  test('are ready, for any target or for one', async () => {
    await claimedScan();
    const general = await call('GET /runners/readiness');
    expect(general).toMatchObject({
      ready: true,
      selectedRunnerId: runner.id,
      runners: [{ currentJobs: 1 }],
    });
    expect(general).not.toHaveProperty('visibility');

    await account.setLicense({ allowedTargetVisibilities: ['localhost'] });
    expect(await call('GET /runners/readiness', { targetId, runnerId: runner.id })).toMatchObject({
      ready: false,
      visibility: 'public',
      visibilityOk: false,
      runnerOk: true,
    });
  });
});

describe('targets', () => {
  test('are created, listed newest first, read and deleted', async () => {
    const created = [];
    for (const visibility of VISIBILITIES) {
      const fields = {
        domain: 'shop.example',
        displayUrl: 'https://shop.example',
        scanUrl: `https://192.0.2.${created.length + 1}/`,
        visibility,
      };
      const { target } = await call('POST /targets', fields);
      expect(target).toMatchObject(fields);
      created.unshift(target.id);
    }

    const { targets, ...paging } = await call('GET /targets');
    expect(idsOf(targets)).toEqual([...created, targetId]);
    expect(paging).toEqual({ total: 6, page: 1, limit: 20, totalPages: 1 });
    expect(await call('GET /targets', { page: 2, limit: 5 })).toMatchObject({
      targets: [{ domain: 'app.example', displayUrl: 'app.example' }],
      totalPages: 2,
    });

    await call('DELETE /targets/:id', { id: created[0] });
    expect(await refusal('GET /targets/:id', { id: created[0] })).toBe(404);
    await scanned(FINDINGS);
    expect(await refusal('DELETE /targets/:id', { id: targetId })).toBe(409);
    expect((await call('GET /targets/:id', { id: targetId })).target).toMatchObject({
      scanCount: 1,
      openFindingsCount: 5,
    });
  });

  test('need no verification, and take no credentials', async () => {
    const id = targetId;
    for (const method of ['dns_txt', 'file', 'meta_tag'])
      await call('POST /targets/:id/verify', { id, method });
    await call('GET /targets/:id/verify/instructions', { id });
    await call('GET /targets/:id/verify/status', { id });
    await call('PUT /targets/:id/auth', { id });
    await call('DELETE /targets/:id/auth', { id });
    expect(await refusal('POST /targets', { domain: 'shop.example', auth: { token: 'secret' } })).toBe(422);
  });
});

describe('scans', () => {
  const read = async ({ scanId: id }) => (await call('GET /scans/:id', { id })).scan;

  /** Waits until both the scan and the list's filter show this status. */
  async function expectStatus(job, status) {
    await eventually(async () => expect(await read(job)).toMatchObject({ status }));
    const { scans } = await call('GET /scans', { status });
    expect(idsOf(scans)).toContain(job.scanId);
    expect(new Set(scans.map((scan) => scan.status))).toEqual(new Set([status]));
  }

  test('are estimated, claimed, run and completed, and then retested', async () => {
    const request = { targetId, isRetest: false, modelPreset: 'high', promoCode: 'IGNORED' };
    expect(await call('POST /scans/estimate', request)).toMatchObject({ eligible: true });
    expect((await call('GET /scans')).total).toBe(0);

    const { scan, runnerJob } = await call('POST /scans', request);
    expect(scan).toMatchObject({
      runnerId: null,
      scanImageDigest: IMAGE_DIGEST,
      config: { modelPreset: 'high' },
    });
    await expectStatus(runnerJob, 'pending_runner');
    const job = await runner.claim();
    await expectStatus(job, 'assigned');
    await job.send([RUNNING, ...FINDINGS]);
    await expectStatus(job, 'running');
    await job.finish();
    await expectStatus(job, 'completed');
    expect(await read(job)).toMatchObject({ runnerId: runner.id, completedAt: expect.any(String) });

    const retest = { targetId, runnerId: runner.id, isRetest: true };
    expect(await refusal('POST /scans', retest)).toBe(422);
    const [worst] = await findingsOf(scan.id);
    for (const [choice, count] of [
      [{ findingIds: [worst.id] }, 1],
      [{}, 5],
    ]) {
      const again = await claimedScan({ ...retest, parentScanId: scan.id, ...choice });
      expect((await again.protocol.listKnownFindings({ id: again.id })).findings).toHaveLength(count);
      await again.finish();
    }
    expect((await call('GET /scans')).scans.map(({ parentScanId }) => parentScanId)).toEqual([
      scan.id,
      scan.id,
      null,
    ]);
  });

  test('can be cancelled until they complete or fail, and their runner is told', async () => {
    const sending = (event) => (job) => job.send([event]);
    const ways = {
      failed: (job) => account.end(job, [RUNNING], 'failed'),
      preflight_failed: (job) => job.finish('preflight_failed'),
      assigned: () => undefined,
      provisioning: sending({ type: 'status', status: 'provisioning' }),
      running: sending(RUNNING),
      stale: (job) => job.send([RUNNING]).then(() => clock.advance(61)),
    };
    const jobs = {};
    for (const [status, reach] of Object.entries(ways)) {
      const job = (jobs[status] = await claimedScan());
      await reach(job);
      await expectStatus(job, status);
      if (status === 'failed') continue;
      await call('POST /scans/:id/cancel', { id: job.scanId });
      await expectStatus(job, 'cancelled');
      if (status === 'running') expect(await job.send()).toMatchObject({ cancelRequested: true });
      await job.finish('cancelled');
    }
    for (const { scanId: id } of [jobs.failed, jobs.running])
      expect(await refusal('POST /scans/:id/cancel', { id })).toBe(409);

    await runner.heartbeat();
    const waiting = {
      pending_runner: (await call('POST /scans', { targetId })).scan,
      queued: await account.newScan(await account.newTarget({ network: 'empty' }), { queue: true }),
    };
    for (const [status, { id }] of Object.entries(waiting)) {
      await expectStatus({ scanId: id }, status);
      await call('POST /scans/:id/cancel', { id });
    }
  });

  test('need an active licence, an allowed visibility and a runner with room', async () => {
    await runner.heartbeat({ configuredConcurrency: 1 });
    await call('POST /scans', { targetId });
    expect(await refusal('POST /scans', { targetId })).toBe(409);
    clock.advance(HOUR);
    expect(await refusal('POST /scans', { targetId })).toBe(409);
    await account.setLicense({ allowedTargetVisibilities: ['localhost'] });
    expect(await refusal('POST /scans', { targetId })).toBe(403);
    await account.setLicense({ allowedTargetVisibilities: ['public'], licenseState: 'expired' });
    expect(await refusal('POST /scans', { targetId })).toBe(403);
  });
});

describe('scans paid for with credits', () => {
  beforeEach(async () => {
    await account.setLicense({ plan: 'credits' });
    await account.addCredits(10);
  });

  async function expectStatus(id, status) {
    await eventually(async () => expect(await call('GET /v1/scans/:id', { id })).toMatchObject({ status }));
    expect(idsOf((await call('GET /v1/scans', { status })).data)).toEqual([id]);
  }

  test('are quoted, charged, run and refunded in the older shape', async () => {
    const request = { targetId, modelPreset: 'high', promoCode: 'IGNORED' };
    expect(await call('POST /v1/scans/estimate', request)).toMatchObject({
      finalCredits: 4,
      discount: null,
      remaining: { before: 10, after: 6 },
    });
    const { id, ...scan } = await call('POST /v1/scans', request);
    expect(scan).toMatchObject({ creditsCharged: 4, queuePosition: 1 });
    await expectStatus(id, 'queued');
    const job = await runner.claim();
    await expectStatus(id, 'provisioning');
    await job.send([RUNNING]);
    await expectStatus(id, 'running');
    await account.end(job, FINDINGS);
    await expectStatus(id, 'completed');
    await eventually(async () =>
      expect(await call('GET /v1/scans/:id', { id })).toMatchObject({
        reportReady: true,
        findingsCount: { high: 1 },
      }),
    );

    const dear = { targetId, modelPreset: 'ultra' };
    expect(await call('POST /v1/scans/estimate', dear)).toMatchObject({ canAfford: false });
    expect(await refusal('POST /v1/scans', dear)).toBe(402);

    const retest = { ...request, isRetest: true, parentScanId: id };
    expect(await call('POST /v1/scans/estimate', retest)).toMatchObject({
      credits: 4,
      discount: 2,
      finalCredits: 2,
    });
    const cancelled = await call('POST /v1/scans', retest);
    expect(await call('POST /v1/scans/:id/cancel', { id: cancelled.id })).toMatchObject({
      creditsRefunded: 2,
    });
    await expectStatus(cancelled.id, 'cancelled');

    const failed = await call('POST /v1/scans', { targetId });
    await account.end(await runner.claim(), [RUNNING], 'failed');
    await expectStatus(failed.id, 'failed');
  });

  test('stream their messages, with heartbeats, until they end', async () => {
    const { id } = await call('POST /v1/scans', { targetId });
    const job = await runner.claim();
    const { body } = await client.open('GET /v1/scans/:id/messages', { id });
    let text = '';
    const ended = body
      .pipeThrough(new TextDecoderStream())
      .pipeTo(new WritableStream({ write: (more) => void (text += more) }));

    await eventually(() => expect(text).toContain('provisioning'));
    clock.advance(20);
    await eventually(() => expect(text).toMatch(/^:/m));
    const tool = said('GET /', { kind: 'tool_execution', tool: 'http' });
    await account.end(job, [RUNNING, said('Looking'), tool, { type: 'progress', percent: 40 }, FINDINGS[0]]);
    await ended;

    const events = eventsIn(text);
    expect(events.flatMap(({ event, data }) => departures(data, streamEvents[event], event))).toEqual([]);
    expect(new Set(events.map(({ event }) => event))).toEqual(new Set(Object.keys(streamEvents)));
    expect(events.flatMap(({ data }) => data.status ?? [])).toEqual([
      'queued',
      'provisioning',
      'running',
      'completed',
    ]);
  });
});

describe('findings', () => {
  const ofTarget = async (query) =>
    (await call('GET /targets/:targetId/findings', { targetId, ...query })).findings;

  test('of a scan are ordered, filtered, triaged and reordered', async () => {
    const scanId = await scanned([...FINDINGS, finding('Stored XSS', 80, 'high')]);
    const findings = await findingsOf(scanId);
    expect(findings.map(({ severity }) => severity)).toEqual(SEVERITIES.toSpliced(1, 0, 'high'));
    expect(Math.min(...findings.map(({ position }) => position))).toBe(0);
    expect(await findingsOf(scanId, { page: 2, limit: 4 })).toEqual(findings.slice(4));

    const high = idsOf(await findingsOf(scanId, { severity: 'high' })).reverse();
    const positions = high.map((findingId, position) => ({ findingId, position }));
    await call('PATCH /scans/:scanId/findings/reorder', { scanId, positions });
    expect(idsOf(await findingsOf(scanId)).slice(1, 3)).toEqual(high);

    for (const userStatus of USER_STATUSES) {
      const { id } = findings[0];
      expect(await setStatus(scanId, { id }, userStatus)).toMatchObject({ finding: { id, userStatus } });
      expect(await findingsOf(scanId, { userStatus })).toHaveLength(userStatus === 'open' ? 6 : 1);
    }
  });

  test('of a target gain appearances, come newest first, and are hidden once archived', async () => {
    const [old, recent] = FINDINGS;
    const first = await scanned([old]);
    const second = await scanned([old, recent]);
    const findings = await ofTarget();
    expect(titlesOf(findings)).toEqual(['Cookie', 'Banner']);
    expect(findings[1].lifecycle).toMatchObject({
      firstSeenScanId: first,
      lastSeenScanId: second,
      appearanceCount: 2,
      appearances: [{ scanId: first }, { scanId: second }],
    });

    // No other published endpoint sets a status.
    await setStatus(second, findings[1], 'fixed');
    expect(
      await refusal('PATCH /scans/:scanId/findings/:findingId/status', {
        scanId: first,
        findingId: findings[0].id,
        userStatus: 'fixed',
      }),
    ).toBe(404);
    await account.update({ id: targetId }, 'Banner', { archived: true });
    expect(titlesOf(await ofTarget())).toEqual(['Cookie']);
    expect(await ofTarget({ includeArchived: true })).toMatchObject([
      { userStatus: 'open' },
      { userStatus: 'fixed' },
    ]);
  });
});

describe('schedules', () => {
  test('are created for each frequency, changed in part, listed and deleted', async () => {
    const timings = [
      { frequency: 'daily' },
      { frequency: 'weekly', dayOfWeek: 0 },
      { frequency: 'biweekly', dayOfWeek: 6, minute: 59 },
      { frequency: 'monthly', dayOfMonth: 28 },
      { frequency: 'monthly', dayOfMonth: 1 },
    ];
    const hour = (clock.now().getUTCHours() + 12) % 24;
    for (const [index, timing] of timings.entries()) {
      const fields = { targetId, hour, modelPreset: PRESETS[index], ...timing };
      const { schedule } = await call('POST /schedules', fields);
      expect(schedule).toMatchObject({ minute: 0, enabled: true, ...fields });
      const next = new Date(schedule.nextRunAt);
      expect({
        hour: next.getUTCHours(),
        minute: next.getUTCMinutes(),
        dayOfWeek: next.getUTCDay(),
        dayOfMonth: next.getUTCDate(),
        frequency: timing.frequency,
      }).toMatchObject({ hour, ...timing });
    }

    const [{ id, updatedAt, nextRunAt, ...before }, ...others] = (await call('GET /schedules')).schedules;
    const { schedule } = await call('PATCH /schedules/:id', { id, minute: 30, enabled: false });
    expect(schedule).toMatchObject({
      ...before,
      minute: 30,
      enabled: false,
      nextRunAt: nextRunAt.replace(':00:', ':30:'),
    });
    expect(await call('GET /schedules/:id', { id })).toEqual({ schedule });
    expect((await call('GET /schedules')).schedules).toHaveLength(5);

    for (const each of [schedule, ...others]) await call('DELETE /schedules/:id', { id: each.id });
    expect((await call('GET /schedules')).schedules).toEqual([]);
  });

  test('are refused outside their limits, and outside the plan', async () => {
    const daily = { targetId, frequency: 'daily', hour: 2 };
    for (const beyond of [
      { hour: 24 },
      { minute: 60 },
      { dayOfWeek: 7 },
      { dayOfMonth: 29 },
      { dayOfMonth: 0 },
    ])
      expect(await refusal('POST /schedules', { ...daily, ...beyond })).toBe(422);
    await account.setLicense({ scheduling: false });
    expect(await refusal('POST /schedules', daily)).toBe(403);
  });
});

describe('integrations', () => {
  const ALERTS = ['finding.critical', 'finding.high'];
  const connect = (provider, credentials, fields) =>
    call('POST /v1/integrations', {
      provider,
      name: provider,
      credentials,
      enabledEvents: ALERTS,
      ...fields,
    });
  const logOf = async ({ id }) => (await call('GET /v1/integrations/:id/logs', { id, limit: 100 })).data;

  async function webhook(fields) {
    const receiver = outside.https.add(crypto.randomUUID(), new Receiver(clock, 'shared secret'));
    const { id } = await connect('webhook', { url: receiver.url, secret: receiver.secret }, fields);
    return Object.assign(receiver, { id, types: () => receiver.events.map(({ type }) => type).sort() });
  }

  test('have five providers, which take the fields that they describe and never show a credential', async () => {
    const { providers } = await call('GET /v1/integrations/providers');
    const signatureOf = ({ name, type, required }) => `${name}${required ? '' : '?'}: ${type}`;
    const described = providers.map(({ id, credentialFields, configFields, supportedEvents }) => [
      id,
      [
        credentialFields.map(signatureOf).join(', '),
        configFields.map(signatureOf).join(', '),
        new Set(supportedEvents),
      ],
    ]);
    const news = ['scan.completed', 'scan.failed', 'report.ready', ...ALERTS];
    expect(Object.fromEntries(described)).toEqual({
      chat: ['webhookUrl: string', 'channel?: string', new Set(['scan.started', ...news])],
      webhook: ['url: string, secret?: string', 'headers?: object', new Set(EVENTS)],
      issue_tracker: [
        'baseUrl: string, email: string, apiToken: string',
        'projectKey: string, issueType?: string',
        new Set(['finding.new', ...ALERTS]),
      ],
      incident_alert: ['routingKey: string', '', new Set(['scan.failed', ...ALERTS])],
      email: ['recipients: string[]', 'digestMode?: boolean', new Set(news)],
    });

    const url = `https://${outside.https.host}/hush`;
    await connect('chat', { webhookUrl: url }, { config: { channel: '#alerts' } });
    await connect('webhook', { url, secret: 'hush' });
    await connect(
      'issue_tracker',
      { baseUrl: url, email: 'hush@acme.example', apiToken: 'hush' },
      { config: { projectKey: 'SEC', issueType: 'Task' } },
    );
    await connect('incident_alert', { routingKey: 'hush'.repeat(8) });
    await connect('email', { recipients: ['hush@acme.example'] }, { config: { digestMode: true } });
    const listed = await call('GET /v1/integrations');
    expect(listed.data.map(({ enabled }) => enabled)).toEqual(Array(5).fill(true));
    expect(JSON.stringify(listed)).not.toContain('hush');

    const plain = {
      provider: 'webhook',
      name: 'Plain',
      credentials: { url: url.replace('https', 'http') },
      enabledEvents: ALERTS,
    };
    expect(await refusal('POST /v1/integrations', plain)).toBe(422);
  });

  test('are tested, changed in part and deleted, and keep their log for 30 days', async () => {
    const receiver = await webhook({ config: { headers: { 'X-Team': 'red' } } });
    const { id } = receiver;
    expect(await call('POST /v1/integrations/:id/test', { id })).toMatchObject({
      success: true,
      responseCode: 204,
    });
    expect(receiver.events).toMatchObject([{ test: true }]);
    expect(receiver.requests[0].headers).toMatchObject({ 'x-team': 'red' });

    const [{ updatedAt, ...before }] = (await call('GET /v1/integrations')).data;
    const changes = { name: 'Renamed', minimumSeverity: 'high', enabled: false };
    expect(await call('PATCH /v1/integrations/:id', { id, ...changes })).toMatchObject({
      ...before,
      ...changes,
    });

    receiver.willAnswer([500]);
    expect(await call('POST /v1/integrations/:id/test', { id })).toMatchObject({
      success: false,
      error: expect.stringContaining('500'),
    });
    await call('DELETE /v1/integrations/:id', { id });
    clock.advance(29 * DAY);
    expect(await logOf(receiver)).toMatchObject([
      { status: 'failed', responseCode: 500 },
      { status: 'success', error: null },
    ]);
    expect((await call('GET /v1/integrations/:id/logs', { id })).pagination).toEqual({
      page: 1,
      limit: 20,
      total: 2,
      totalPages: 1,
    });
  });

  test('get each kind of event, signed, as far as their filters allow', async () => {
    const all = await webhook({ enabledEvents: EVENTS });
    const severe = await webhook({ enabledEvents: ['finding.new'], minimumSeverity: 'high' });
    const deleted = await webhook({ enabledEvents: EVENTS });
    await call('DELETE /v1/integrations/:id', { id: deleted.id });
    await scanned(FINDINGS);
    await account.end(await claimedScan(), [RUNNING], 'failed');
    await untilSent(account);

    // The second slot is skipped, since the scan of the first is still waiting.
    const hour = (clock.now().getUTCHours() + 2) % 24;
    const { id } = (await call('POST /schedules', { targetId, frequency: 'daily', hour })).schedule;
    for (const [minute, event] of ['schedule.triggered', 'schedule.skipped'].entries()) {
      const { schedule } = await call('PATCH /schedules/:id', { id, minute });
      clock.advance((Date.parse(schedule.nextRunAt) - clock.now()) / 1000);
      await eventually(() => expect(all.types()).toContain(event));
    }
    await untilSent(account);

    expect(new Set(all.types())).toEqual(new Set(EVENTS));
    expect((await logOf(all)).map(({ event }) => event).sort()).toEqual(all.types());
    expect(titlesOf(severe.events.map(({ data }) => data)).sort()).toEqual(['SQL injection', 'XSS']);
    expect(deleted.requests).toEqual([]);

    const { lastScanId } = (await call('GET /schedules/:id', { id })).schedule;
    await runner.heartbeat();
    const job = await eventually(
      async () => (await runner.claim()) ?? Promise.reject(new Error('No job yet')),
    );
    await job.send([RUNNING]);
    await call('DELETE /schedules/:id', { id });
    expect((await call('GET /scans/:id', { id: lastScanId })).scan.status).toBe('running');
  });
});

describe('reports', () => {
  const list = async () => (await call('GET /targets/:targetId/reports', { targetId })).reports;
  const whole = async () => ({
    targetId,
    reportId: (await list()).find(({ nodeKey }) => nodeKey === null).id,
  });
  const read = async () => (await call('GET /targets/:targetId/reports/:reportId', await whole())).report;

  test('gain a snapshot with each scan, and follow triage', async () => {
    const first = await scanned(FINDINGS);
    const second = await scanned(FINDINGS);
    const report = await read();
    expect(report).toMatchObject({
      targetDomain: 'app.example',
      snapshotCount: 2,
      latestSnapshotId: report.snapshots[0].id,
      snapshots: [{ scanId: second, findingsSummary: { critical: 1 } }, { scanId: first }],
    });

    await setStatus(second, (await findingsOf(second))[0], 'false_positive');
    expect((await read()).markdownContent).not.toBe(report.markdownContent);
    const times = (await list()).map(({ updatedAt }) => updatedAt);
    expect(times).toEqual(times.toSorted().reverse());
  });

  testWithBrowser('are printed on demand, and so are compliance exports', async () => {
    await scanned(FINDINGS);
    const response = await client.open(
      'GET /targets/:targetId/reports/:reportId/pdf/download',
      await whole(),
    );
    expect(response.headers.get('content-disposition')).toMatch(/^attachment/);
    expect(await response.text()).toMatch(/^%PDF-/);
    const { pdfUrl } = await call('POST /targets/:targetId/reports/:reportId/pdf', await whole());
    expect(await read()).toMatchObject({ pdfUrl });

    const { status, downloadUrl } = await call('POST /v1/comply/targets/:targetId/export', {
      targetId,
      format: 'pdf',
    });
    expect(status).toBe('generating');
    expect(await (await client.download(downloadUrl)).text()).toMatch(/^%PDF-/);
  });
});

describe('compliance', () => {
  const comply = (method, path, input) =>
    call(`${method} /v1/comply/targets/:targetId/${path}`, { targetId, ...input });
  const frameworkId = 'owasp-top10';
  const topTen = async () =>
    (await comply('GET', 'posture')).frameworks.find((each) => each.frameworkId === frameworkId);

  test('scores each scan, links controls to findings, and follows triage', async () => {
    const { frameworks } = await call('GET /v1/comply/frameworks');
    await scanned([FIVE_CATEGORIES]);
    expect(await topTen()).toMatchObject({ score: 100, status: 'compliant' });
    const scanId = await scanned([FIVE_CATEGORIES, FINDINGS[3]]);
    expect(await topTen()).toMatchObject({ score: 80, status: 'needs_improvement' });

    await comply('POST', 'posture/compute');
    expect(await comply('GET', 'posture')).toMatchObject({ basedOnScanId: scanId });
    expect(
      (await comply('GET', 'posture/history')).snapshots.map((each) => each.frameworks[frameworkId]),
    ).toEqual([100, 80]);
    await eventually(async () =>
      expect(await call('GET /v1/comply/overview')).toMatchObject({ targetCount: 1 }),
    );
    expect((await comply('GET', 'assessments')).assessments.map((each) => each.frameworkId)).toEqual(
      idsOf(frameworks),
    );
    expect((await comply('GET', 'assessments', { frameworkId })).assessments).toHaveLength(1);

    const { controls } = await comply('GET', 'assessments/:frameworkId/controls', { frameworkId });
    const [linked] = controls.flatMap(({ findings }) => findings);
    expect(linked).toMatchObject({ title: 'XSS', scanId });
    await setStatus(linked.scanId, linked, 'false_positive');
    expect(await topTen()).toMatchObject({ score: 100 });
    await scanned([FIVE_CATEGORIES, ...FINDINGS]);
    await comply('GET', 'posture');
  });

  test('measures how fast findings are fixed, against the period before', async () => {
    async function fixAfter(hoursBySeverity, cwe) {
      const scanId = await scanned(
        ['critical', 'high'].map((severity, index) => finding(severity, cwe + index, severity)),
      );
      for (const [severity, hours] of Object.entries(hoursBySeverity)) {
        clock.advance(hours * HOUR);
        await setStatus(scanId, (await findingsOf(scanId, { severity }))[0], 'fixed');
      }
    }
    await fixAfter({ high: 1, critical: 3 }, 79);
    clock.advance(31 * DAY);
    await fixAfter({ critical: 1, high: 3 }, 89);

    const { mttr, summary, period } = await comply('GET', 'remediation');
    expect(mttr).toMatchObject({
      critical: { hours: 1, trend: 'improving' },
      high: { hours: 4, trend: 'worsening' },
      overall: { hours: 2.5, trend: 'stable' },
    });
    expect(summary).toMatchObject({ totalFindings: 2, resolved: 2, open: 0, resolutionRate: 100 });
    expect(Math.ceil((Date.parse(period.end) - Date.parse(period.start)) / 1000 / DAY)).toBe(30);
    expect((await comply('GET', 'remediation', { days: 365 })).summary.resolved).toBe(4);
    expect((await comply('GET', 'posture/history')).snapshots).toHaveLength(1);
    expect((await comply('GET', 'posture/history', { days: 365 })).snapshots).toHaveLength(2);
  });

  test('is exported with its findings', async () => {
    await scanned([FIVE_CATEGORIES, ...FINDINGS]);
    for (const request of [{ format: 'json' }, { format: 'csv', frameworkId }]) {
      const { downloadUrl, ...made } = await comply('POST', 'export', request);
      expect(made).toMatchObject(request);
      expect(await (await client.download(downloadUrl)).text()).toContain('SQL injection');
    }
  });

  test('has a badge, which anyone can see until it is deleted', async () => {
    await scanned([FIVE_CATEGORIES]);
    for (const [index, style] of ['light', 'dark', 'minimal'].entries()) {
      const fields = { style, showScore: index > 0, showFrameworks: index > 0 ? [frameworkId] : [] };
      expect(await comply('PUT', 'badge', fields)).toMatchObject(fields);
    }
    const { badgeUrl, embedCode } = await comply('GET', 'badge');
    const view = () => platform.http('GET', badgeUrl.replace(PUBLIC_URL, ''));
    expect(embedCode).toContain(badgeUrl);
    expect(await view()).toMatchObject({ status: 200, body: expect.stringContaining('<svg') });

    await comply('DELETE', 'badge');
    expect((await view()).status).toBe(404);
  });
});

describe('errors and limits', () => {
  test('each kind of mistake has its status', async () => {
    for (const apiKey of [undefined, 'svck_unknown', runner.token])
      expect(await new PublishedClient({ platform, apiKey }).refusal('GET /targets')).toBe(401);
    expect(await refusal('GET /targets', { limit: 101 })).toBe(400);
    for (const path of ['posture/history', 'remediation'])
      expect(await refusal(`GET /v1/comply/targets/:targetId/${path}`, { targetId, days: 366 })).toBe(400);
    expect(await refusal('GET /scans/:id', { id: UNKNOWN_ID })).toBe(404);
    expect(await refusal('POST /targets')).toBe(422);
    await account.setLicense({ targetLimit: 1 });
    expect(await refusal('POST /targets', { domain: 'shop.example' })).toBe(402);
  });

  test('a key has 120 requests a minute, and 30 of them for PDFs', async () => {
    const { apiKey } = await platform.admin.createAccount({ name: 'Default' });
    expect(apiKey).toMatch(/^svck_/);
    client = new PublishedClient({ platform, apiKey });
    const { headers } = await client.open('GET /quota');
    expect([headers.get('x-ratelimit-limit'), headers.get('x-ratelimit-remaining')]).toEqual(['120', '119']);
    expect(Number(headers.get('x-ratelimit-reset')) - Date.now() / 1000).toBeLessThanOrEqual(61);

    const ids = { targetId: UNKNOWN_ID, reportId: UNKNOWN_ID };
    const pdf = '/targets/:targetId/reports/:reportId/pdf';
    const burst = (length, endpoint) => Promise.all(Array.from({ length }, () => refusal(endpoint, ids)));
    expect(new Set(await burst(30, `POST ${pdf}`))).toEqual(new Set([404]));
    expect(await burst(1, `GET ${pdf}/download`)).toEqual([429]);
    expect(new Set(await burst(88, 'PUT /targets/:targetId/auth'))).toEqual(new Set([410]));

    const refused = await client.send('GET /quota');
    expect([refused.status, refused.headers.get('retry-after')]).toEqual([
      429,
      expect.stringMatching(/^\d+$/),
    ]);
  });
});

// Last, since it looks back on all the rest.
testWithBrowser('every endpoint has been called, and every field and value has been seen', () => {
  expect(leftUnwalked()).toEqual([]);
});
