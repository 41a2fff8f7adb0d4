import { expect, test } from '@jest/globals';
import { integrationEvent } from '@sortie/contracts';
import { eventually, publishToStream, readStream } from '@sortie/testing';
import { covered, found, UNKNOWN_ID } from '@sortie/harness/factories';
import { ALERTS, PUBLIC_URL, useNotifications } from '@sortie/harness/notifications';
import { useOneTarget } from '@sortie/harness/one-target';
import { textOf } from '@sortie/harness/stand-ins/jira';

// What is announced, to whom, and in what form.

const { platform, add, untilSent } = useNotifications(undefined, ['scheduler']);

const EVERYTHING = integrationEvent.options;
const critical = (title, fields) => found(title, { severity: 'critical', ...fields });
const high = (title, fields) => found(title, { severity: 'high', ...fields });
const headlinesOf = ({ messages }) => messages.map(({ text }) => text.split('\n')[0]);
const summariesOf = ({ events }) => events.map(({ type, data }) => `${type} ${data.change} ${data.title}`);
const subjectsOf = (inbox) => inbox.mails().map(({ subject }) => subject.replace('[Sortie] ', ''));

const own = useOneTarget(platform, { tags: ['pci'] });
const sent = () => untilSent(own.account);
const scan = async (...args) => {
  const job = await own.scan(...args);
  await sent();
  return job;
};

test('a finding is announced when it is new, back or worse, and on the bus too', async () => {
  const hook = await add.webhook(own.account, {
    enabledEvents: ['finding.new', ...ALERTS],
    secret: 'pläin secret',
  });
  await scan([found('Rises'), high('Returns'), found('Dismissed'), found('Outgrows'), critical('Falls')]);
  await own.update('Dismissed', { userStatus: 'false_positive' });
  await own.update('Outgrows', { userStatus: 'accepted_risk' });
  await own.scan([critical('Previewed')], { preview: true });
  await own.scan([critical('Rises'), high('Falls'), covered('Returns'), covered('Dismissed')]);
  await scan([critical('Rises'), high('Returns'), found('Dismissed'), high('Outgrows')]);

  const expected = [
    ...['Rises', 'Returns', 'Dismissed', 'Outgrows', 'Falls'].map((title) => `finding.new new ${title}`),
    'finding.critical new Falls',
    'finding.high new Returns',
    'finding.critical risen Rises',
    'finding.new regressed Returns',
    'finding.high regressed Returns',
    'finding.high risen Outgrows',
  ].sort();
  const events = (await readStream(platform.servers.natsUrl, 'SORTIE_EVENTS'))
    .map(({ event }) => event)
    .filter(({ accountid, type }) => accountid === own.account.id && /^finding\.(?!status)/.test(type));
  expect(summariesOf(hook).sort()).toEqual(expected);
  expect(summariesOf({ events }).sort()).toEqual(expected);
});

test('a ticket and a page follow their finding, whatever the filters have become', async () => {
  const [jira, pager] = [await add.tracker(own.account), await add.pager(own.account)];
  await scan([high('A')]);
  await jira.update({ minimumSeverity: 'critical' });
  const isPaging = async () => (await sent(), pager.openAlerts().length === 1);

  await own.update('A', { userStatus: 'in_progress' });
  expect(await isPaging()).toBe(true);
  await own.update('A', { userStatus: 'fixed' });
  expect(await isPaging()).toBe(false);
  await own.scan([covered('A')]);
  await own.scan([covered('A')]);
  await own.scan([high('A')]);
  expect(await isPaging()).toBe(true);
  await own.update('A', { userStatus: 'accepted_risk' });
  await own.scan([critical('A')]);
  expect(await isPaging()).toBe(true);
  await own.update('A', { userStatus: 'accepted_risk' });
  expect(await isPaging()).toBe(false);

  expect(
    pager
      .events()
      .map((event) => event.event_action)
      .join(),
  ).toBe('trigger,resolve,trigger,resolve,trigger,resolve');
  expect(new Set(pager.events().map((event) => event.dedup_key)).size).toBe(1);
  expect(jira.issues.map(({ summary }) => summary)).toEqual(['[High] A on app.example']);
  expect(jira.issues[0].comments.map((comment) => comment.split(' on ')[0])).toEqual([
    'Verified fixed',
    'High finding back after its fix',
    'Accepted as a risk',
    'Finding now critical',
    'Accepted as a risk',
  ]);
  const [appearance] = await own.account.scanFindings((await own.finding('A')).lifecycle.firstSeenScanId);
  expect(appearance.externalRefs).toHaveLength(2);
});

test('a finding that has outgrown its dismissal pages when it is back, and an import can close a ticket', async () => {
  const [jira, pager] = [await add.tracker(own.account), await add.pager(own.account)];
  await own.scan([found('A')]);
  await own.update('A', { userStatus: 'accepted_risk' });
  for (const event of [critical('A'), covered('A'), critical('A')]) await own.scan([event]);
  await own.import('Title,Severity\nB,high\n');
  await own.import('Title,Severity\nC,low\n', { closeMissing: true });
  await sent();

  expect(pager.openAlerts()).toMatchObject([{ summary: expect.stringMatching(/back after its fix.*A$/) }]);
  expect(jira.issues.map(({ comments }) => comments.at(-1).split(' on ')[0])).toEqual([
    'Critical finding back after its fix',
    'Marked as fixed',
  ]);
});

test('filters by event, severity, target and tag', async () => {
  const other = await own.account.newTarget({ domain: 'other.example' });
  const hook = (filters) => add.webhook(own.account, { enabledEvents: ['finding.new'], ...filters });
  const hooks = [
    await hook({ minimumSeverity: 'medium', enabledEvents: ['finding.new', 'scan.failed'] }),
    await hook({ enabledEvents: ['finding.high'] }),
    await hook({ targetTags: ['pci', 'unused'] }),
    await hook({ targetIds: [other.id], enabledEvents: ['finding.new', 'scan.failed'] }),
    await hook({ targetIds: [other.id], targetTags: ['pci'], minimumSeverity: 'high' }),
  ];
  const outsider = await add.webhook(await platform.newAccount(), { enabledEvents: EVERYTHING });

  await own.account.end(
    await own.start(),
    [critical('C'), found('M'), found('I', { severity: 'info' })],
    'failed',
  );
  await own.account.import(other, 'Title,Severity\nH,high\n');
  await sent();
  expect(
    hooks.map(({ events }) =>
      events
        .map(({ data }) => data.title ?? data.status)
        .sort()
        .join(),
    ),
  ).toEqual(['C,H,M,failed', 'H', 'C,I,M', 'H', 'C,H']);
  expect(outsider.requests).toEqual([]);
});

test('past 20 findings, people get the worst 20 and a summary, and trackers and programs get them all', async () => {
  const { chat, hook, jira, pager, inbox } = await add.all(own.account);
  const digest = await add.email(own.account, { config: { digestMode: true } });
  // It shares the first one's channel, and so its pace.
  await add.chat(own.account, { credentials: chat.credentials, enabledEvents: ['scan.completed'] });
  const many = Array.from({ length: 21 }, (_, index) =>
    high(`High ${index}`, { cvssScore: index === 20 ? 8.9 : 7 }),
  );
  await scan([...many, critical('Worst'), found('Mild')]);

  const expected = [
    'New critical finding on app.example: Worst',
    ...[20, ...Array(18).keys()].map((index) => `New high finding on app.example: High ${index}`),
    '2 more findings on app.example, not sent one by one',
  ];
  // The scan's end is the other integration's, and comes by another way, so it may be anywhere among them.
  const isEnd = (headline) => headline === 'Scan of app.example completed';
  expect(headlinesOf(chat).filter((headline) => !isEnd(headline))).toEqual(expected);
  expect(headlinesOf(chat).filter(isEnd)).toHaveLength(1);
  expect(subjectsOf(inbox)).toEqual(expected);
  expect(pager.openAlerts().map(({ summary }) => summary)).toEqual(expected);
  expect([jira.issues.length, hook.events.length]).toEqual([23, 23]);
  expect(subjectsOf(digest)).toEqual(['Scan of app.example completed, with 22 findings to look at']);
  expect(digest.mails()[0].text).toMatch(/: Worst\n[^]*: High 17\n.*\n +And 2 more: 2 high/);

  const scanPage = `${PUBLIC_URL}/scans/${hook.events[0].data.scanId}`;
  expect(chat.messages.slice(-2).map(({ text }) => text.split('\n').at(-1))).toEqual([
    `${scanPage}/changes`,
    scanPage,
  ]);
  expect(digest.mails()[0].text).toContain(`Open in Sortie: ${scanPage}/changes`);
});

test('a digest is the one email of a scan, however that ends', async () => {
  const enabledEvents = ['scan.completed', 'scan.failed', ...ALERTS];
  const inbox = await add.email(own.account, { enabledEvents, config: { digestMode: true } });
  await scan([critical('A'), high('B'), found('C')]);
  await scan([critical('A')]);
  const failing = await own.start();
  await failing.send([high('D')]);
  await failing.finish('failed', { error: 'The app went down.' });
  await sent();

  expect(subjectsOf(inbox)).toEqual([
    'Scan of app.example completed, with 2 findings to look at',
    'Scan of app.example completed',
    'Scan of app.example failed, with 1 finding to look at',
  ]);
  expect(inbox.mails()[0].text).toContain('All that it found: 1 critical, 1 high, 1 medium');
  expect(inbox.mails()[2].text).toContain('Reason: The app went down.');
});

test('a hostile finding arrives as plain text, within limits, everywhere', async () => {
  const { chat, hook, jira, pager, inbox } = await add.all(own.account);
  const title =
    '<!channel> @here <img src=x>\r\nBcc: x@evil.example\n# [a](https://evil.example) `b` www.evil.example';
  const long = '"\n<b>&😀\u001B'.repeat(6500);
  const text = {
    description: long,
    evidence: long,
    remediation: long,
    reproduction: Array(100).fill(long.slice(0, 999)),
  };
  await scan([
    critical(title, { ...text, affectedUrl: `https://app.example/${'&'.repeat(10_000)}` }),
    high('=?utf-8?Q?=E2=80=AE?='.padEnd(500, '&')),
  ]);
  const oneLine = title.replace(/\s+/g, ' ');
  const { findingId } = hook.events[0].data;
  const link = `${PUBLIC_URL}/targets/${own.target.id}?finding=${findingId}`;

  expect(
    [chat.messages, jira.issues, pager.events(), inbox.mails(), hook.events].map(({ length }) => length),
  ).toEqual([2, 2, 2, 2, 2]);
  const { text: markdown, blocks } = chat.messages[0];
  expect(markdown.split('\n')[0].replaceAll('\u200B', '·')).toBe(
    'New critical finding on app.example: &lt;!channel&gt; @·here &lt;img src=x&gt; Bcc: x@·evil.example ' +
      String.raw`\# \[a\](https\://evil.example) ${'\\`b\\`'} www\.evil.example`,
  );
  expect(JSON.stringify(blocks.slice(0, -1))).not.toMatch(/mrkdwn|[<>]|@\w/);
  expect(blocks.at(-1).elements[0].text).toBe(`<${link}|Open in Sortie>`);

  expect(hook.events[0].data).toMatchObject({
    title,
    url: `${PUBLIC_URL}/api/v1/targets/${own.target.id}/findings/${findingId}`,
    consoleUrl: link,
    evidence: expect.stringMatching(/^"\n<b>[^]{500,}…$/),
  });
  expect(jira.issues[0].summary).toBe(`[Critical] ${oneLine} on app.example`);
  expect(textOf(jira.issues[0].description)).toContain('<b>&😀\uFFFD');
  expect(JSON.stringify(jira.issues[0].description)).toContain(`"href":"${link}"`);
  expect(pager.events()[0]).toMatchObject({
    payload: { summary: expect.stringContaining(oneLine) },
    links: [{ href: link }],
  });

  const [mail, encoded] = inbox.mails();
  expect(encoded.subject).toContain('= ?utf-8?Q?=E2=80=AE');
  expect(mail).toMatchObject({ recipients: [inbox.address], subject: expect.stringContaining(oneLine) });
  expect(mail.headers.map(({ key }) => key)).not.toContain('bcc');
  expect(mail.text).toContain(oneLine);
  expect(mail.text).toContain(`Open in Sortie: ${link}`);
  expect(mail.html).toContain('&lt;!channel&gt; @here &lt;img src=x&gt;');
  expect(mail.html).not.toMatch(/<(img|b)\b/);
});

test('a package, its fix and the first of many ids arrive everywhere, within limits', async () => {
  const { chat, hook, jira, pager, inbox } = await add.all(own.account);
  const vulnerabilityIds = Array.from({ length: 2000 }, (_, at) => `CVE-2030-${1000 + at}`);
  const component = { name: 'alpha', version: '1.0.0', fixedVersion: '1.0.1', ecosystem: 'npm', purl: null };
  const wide = (length) => '名'.repeat(length);
  const wideList = Array.from({ length: 99 }, (_, at) => wide(190) + at);
  await scan([
    critical('Many', { vulnerabilityIds, component, cweId: 79, cvssScore: 9.8 }),
    high('Wide', {
      vulnerabilityIds: wideList,
      affectedVersions: wideList,
      component: { name: wide(500), version: wide(200), fixedVersion: wide(200), purl: wide(2000) },
    }),
  ]);

  expect(hook.events[0].data).toMatchObject({
    ...{ tool: 'default', component, affectedVersions: ['1.0.0'], affectedVersionCount: 1 },
    ...{ vulnerabilityIds: vulnerabilityIds.slice(0, 20), vulnerabilityIdCount: 2000 },
  });
  expect(Buffer.byteLength(JSON.stringify(hook.events[1]))).toBeLessThanOrEqual(20_000);
  const texts = [
    ...[chat.messages[0].blocks, pager.events()[0]].map((payload) => JSON.stringify(payload)),
    ...[textOf(jira.issues[0].description), inbox.mails()[0].text],
  ];
  for (const text of texts)
    expect(text).toMatch(/alpha 1\.0\.0 \(npm\).*Fixed in\W+1\.0\.1.*CVE-2030-1009 and 1990 more/s);
});

test("a failed preflight pages, and a report's event is passed on", async () => {
  const pager = await add.pager(own.account, { enabledEvents: ['scan.failed'] });
  const chat = await add.chat(own.account, {
    enabledEvents: ['report.ready'],
    config: { channel: '#sec' },
  });
  const job = await own.account.claimedJob({ target: own.target, runner: own.runner });
  await job.finish('preflight_failed', { error: 'It is out of scope.' });

  const data = { reportId: UNKNOWN_ID, targetId: own.target.id, scanId: job.scanId };
  const event = {
    specversion: '1.0',
    id: 'one',
    source: 'test',
    type: 'report.ready',
    datacontenttype: 'application/json',
  };
  const time = platform.clock.now().toISOString();
  await publishToStream(platform.servers.natsUrl, [
    { subject: 'events.v1.report.ready', event: { ...event, time, accountid: own.account.id, data } },
  ]);
  await sent();

  expect(pager.openAlerts()).toMatchObject([
    {
      summary: 'Scan of app.example failed before it began',
      severity: 'error',
      custom_details: { Reason: 'It is out of scope.' },
    },
  ]);
  expect(chat.messages).toMatchObject([
    { channel: '#sec', text: expect.stringMatching(/^The report on app.example is ready/) },
  ]);
  expect(chat.messages[0].text).toContain(
    `${PUBLIC_URL}/targets/${own.target.id}/report?report=${UNKNOWN_ID}`,
  );
});

test("a schedule's slots reach a webhook, whether they run or are skipped", async () => {
  const hook = await add.webhook(own.account, {
    enabledEvents: ['schedule.triggered', 'schedule.skipped'],
  });
  const timing = {
    targetId: own.target.id,
    frequency: 'daily',
    hour: (platform.clock.now().getUTCHours() + 2) % 24,
  };
  const { schedule } = await own.account.api.schedules.create(timing);
  const { nextRunAt: scheduledFor, id: scheduleId } = schedule;

  platform.clock.advance(3 * 3600);
  await eventually(() => expect(hook.events).toHaveLength(1));
  await own.account.setLicense({ scheduling: false });
  platform.clock.advance(24 * 3600);
  await eventually(() => expect(hook.events).toHaveLength(2));

  const { lastScanId: scanId } = (await own.account.api.schedules.get({ id: scheduleId })).schedule;
  expect(hook.events.map(({ data }) => [data.url, data.consoleUrl])).toEqual([
    [`${PUBLIC_URL}/api/v1/scans/${scanId}`, `${PUBLIC_URL}/scans/${scanId}`],
    [`${PUBLIC_URL}/api/v1/schedules/${scheduleId}`, `${PUBLIC_URL}/targets/${own.target.id}/schedules`],
  ]);
  expect(hook.events).toMatchObject([
    {
      type: 'schedule.triggered',
      data: { scheduleId, scheduledFor, scanId, target: { domain: 'app.example' } },
    },
    { type: 'schedule.skipped', data: { scheduleId, reason: 'scheduling_not_in_plan' } },
  ]);
});

test('repeated and reordered events announce nothing twice, and nothing to a later integration', async () => {
  const first = await add.webhook(own.account, { enabledEvents: EVERYTHING });
  await scan([high('A')]);
  const later = await add.webhook(own.account, { enabledEvents: EVERYTHING });

  const { natsUrl } = platform.servers;
  const streams = [
    ...(await readStream(natsUrl, 'SORTIE_EVENTS')),
    ...(await readStream(natsUrl, 'SORTIE_INTERNAL')),
  ];
  await publishToStream(natsUrl, streams.filter(({ event }) => event.accountid === own.account.id).reverse());
  await sent();
  expect(first.events.map(({ type }) => type).sort()).toEqual([
    'finding.high',
    'finding.new',
    'scan.completed',
    'scan.started',
  ]);
  expect(later.requests).toEqual([]);
});

test('chosen findings are sent whatever the filters, and get no second ticket or page', async () => {
  const { scanId } = await own.scan([found('Low', { severity: 'low' }), high('High'), high('Closed')]);
  const closed = await own.update('Closed', { userStatus: 'false_positive' });
  const [jira, pager, chat] = [
    await add.tracker(own.account),
    await add.pager(own.account),
    await add.chat(own.account),
  ];
  const [low, perScan] = [await own.finding('Low'), await own.account.scanFindings(scanId)];

  expect(await jira.send([low, closed])).toEqual({
    queued: 1,
    skipped: [{ findingId: closed.id, reason: 'closed' }],
  });
  const { queued, skipped } = await jira.send(perScan);
  expect([queued, ...skipped.map(({ reason }) => reason)]).toEqual([1, 'closed', 'already_sent']);
  await pager.send([low, low]);
  await chat.send([low]);
  await sent();
  expect(jira.issues.map(({ summary }) => summary)).toEqual([
    '[Low] Low on app.example',
    '[High] High on app.example',
  ]);
  expect(headlinesOf(chat)).toEqual(['Low finding on app.example: Low']);
  expect(await pager.send([low])).toMatchObject({ queued: 0 });

  await scan([covered('Low')]);
  expect(jira.issues[0].comments).toEqual([expect.stringMatching(/^Verified fixed/)]);
  expect(pager.events().map((event) => event.event_action)).toEqual(['trigger', 'resolve']);
});
