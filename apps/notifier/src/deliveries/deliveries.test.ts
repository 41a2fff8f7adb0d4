import { fork } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, test } from '@jest/globals';
import { eventually } from '@sortie/testing';
import { expectRefusal } from '@sortie/harness/client';
import { covered, found } from '@sortie/harness/factories';
import { useNotifications } from '@sortie/harness/notifications';
import { useOneTarget } from '@sortie/harness/one-target';

// What becomes of a message when something goes wrong.

const { platform, outside, add, untilSent, after } = useNotifications();
const own = useOneTarget(platform);

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
const sent = () => untilSent(own.account);
const wait = (seconds) => after(seconds, own.account);
const high = (title) => found(title, { severity: 'high' });
const report = (...titles) =>
  own.import(['Title,Severity', ...titles.map((title) => `${title},high`)].join('\n'));
const announce = async (...titles) => (await report(...titles), sent());
const outcomesOf = async (integration) =>
  (await integration.log()).map(({ status, responseCode }) => `${status} ${responseCode}`);
const untilRequests = ({ requests }, count) => eventually(() => expect(requests).toHaveLength(count));
const idsOf = ({ requests }) => requests.map(({ headers }) => headers['webhook-id']);

// First, since the process that it starts keeps real time.
test('killing the notifier in mid-delivery, and emptying Redis, loses nothing and keeps the id', async () => {
  const hook = await add.webhook(own.account);
  hook.willHang();
  await platform.stopService('notifier');
  await report('A', 'B');

  const program = new URL('../../../standalone/dist/platform/service-process.js', import.meta.url);
  const notifier = fork(program, ['notifier'], {
    env: platform.env,
    execArgv: [],
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  try {
    await untilRequests(hook, 1);
  } finally {
    notifier.kill('SIGKILL');
    await once(notifier, 'exit');
  }
  await platform.emptyRedis();

  await platform.startService('notifier');
  platform.clock.advance(31);
  await untilRequests(hook, 3);
  await sent();
  const [first, ...later] = hook.requests;
  expect(later.filter(({ raw }) => raw === first.raw).map(({ headers }) => headers['webhook-id'])).toEqual([
    idsOf(hook)[0],
  ]);
  expect(hook.events.map(({ data }) => data.title).sort()).toEqual(['A', 'B']);
  expect(await hook.log()).toMatchObject([
    { status: 'failed', error: expect.stringContaining('stopped during this attempt') },
    { status: 'success' },
    { status: 'success' },
  ]);
});

test('a failure is retried on the schedule, each attempt is logged, and a person can start it again', async () => {
  const hook = await add.webhook(own.account);
  hook.willAnswer([404], [302, '', { location: hook.url }], () => undefined, ...Array(7).fill([500, 'Oops']));
  await announce('A');

  const schedule = [5, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 5 * HOUR, 10 * HOUR, 14 * HOUR, 20 * HOUR, DAY];
  for (const [index, seconds] of schedule.entries()) {
    const { deliveredAt, nextAttemptAt } = (await hook.log())[index];
    const delay = (Date.parse(nextAttemptAt) - Date.parse(deliveredAt)) / 1000;
    expect(Math.abs(delay / seconds - 1.05)).toBeLessThan(0.051);
    await wait(delay);
  }
  await wait(2 * DAY);
  const log = await hook.log();
  expect(log.map(({ attempt }) => attempt)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  expect(log.slice(1, 4)).toMatchObject([
    { responseCode: 302, error: 'HTTP 302: Redirects are not followed.' },
    { responseCode: 0, error: 'No reply: socket hang up' },
    { responseCode: 500, error: 'HTTP 500: Oops', event: 'finding.high' },
  ]);
  expect(log.at(-1).nextAttemptAt).toBeNull();
  expect(await hook.update({})).toMatchObject({
    lastDeliveryStatus: 'failed',
    lastDeliveryAt: log.at(-1).deliveredAt,
  });

  await hook.redeliver(log[0]);
  await sent();
  expect(idsOf(hook)).toEqual(Array(11).fill(log[0].deliveryId));
  expect(hook.events).toHaveLength(1);
  expect(await hook.update({})).toMatchObject({ lastDeliveryStatus: 'success' });
});

test('Retry-After holds back all of a destination, and a refusal that cannot change is not retried', async () => {
  const chat = await add.chat(own.account);
  chat.willAnswer([429, '', { 'retry-after': '600' }], [404, 'channel_not_found']);
  await announce('A', 'B');
  await wait(500);
  expect(chat.requests).toHaveLength(1);

  await wait(100);
  await wait(HOUR);
  expect(await outcomesOf(chat)).toEqual(['failed 429', 'failed 404', 'success 200']);
  expect((await chat.log())[1]).toMatchObject({ error: 'HTTP 404: channel_not_found', nextAttemptAt: null });
});

test('an endpoint that hangs delays no other, and two replicas send each message once', async () => {
  await platform.addReplica('notifier');
  const [dead, live] = [await add.webhook(own.account), await add.webhook(own.account)];
  let release;
  dead.willAnswer((_, answer) => new Promise((resolve) => (release = () => resolve(answer()))));
  await report(...'ABCDEFGH');

  await untilRequests(live, 8);
  await untilRequests(dead, 1);
  release();
  await sent();
  for (const { events } of [dead, live])
    expect(events.map(({ data }) => data.title).join('')).toBe('ABCDEFGH');
  await platform.stopReplicas();
});

test('a disabled or deleted integration gets no more, queued retries included', async () => {
  const hooks = [
    await add.webhook(own.account),
    await add.webhook(own.account),
    await add.webhook(own.account),
  ];
  const [disabled, deleted, gone] = hooks;
  for (const hook of [disabled, deleted]) hook.willAnswer([503, '', { 'retry-after': '3600' }]);
  gone.willAnswer([503], [410]);
  await announce('A');
  await disabled.update({ enabled: false });
  await own.account.api.integrations.delete({ id: deleted.id });
  await announce('B');

  await expectRefusal(disabled.redeliver((await disabled.log())[0]), 409, 'integration_disabled');
  await expectRefusal(disabled.send([await own.finding('A')]), 409, 'integration_disabled');
  expect(await gone.update({})).toMatchObject({
    enabled: false,
    disabledReason: 'The endpoint answered 410 Gone.',
  });
  await disabled.update({ enabled: true });
  expect(await gone.update({ enabled: true })).toMatchObject({ disabledReason: null });
  await wait(DAY);
  expect(hooks.map(({ requests }) => requests.length)).toEqual([1, 1, 2]);

  await announce('C');
  expect(hooks.map(({ events }) => events.map(({ data }) => data.title))).toEqual([['C'], [], ['C']]);

  await wait(28 * DAY);
  expect(await outcomesOf(deleted)).toEqual(['failed 503']);
  await wait(1.5 * DAY);
  await expectRefusal(deleted.log(), 404, 'not_found');
  expect(await outcomesOf(disabled)).toEqual(['success 204']);

  // A start runs the maintenance jobs that Redis does not know of.
  await platform.stopService('notifier');
  await platform.emptyRedis();
  await platform.startService('notifier');
  const stored = (table, column) =>
    `(SELECT count(*)::int FROM ${table} WHERE ${column} = ANY ($1)) AS ${table}`;
  const query = `SELECT ${[stored('integrations', 'id'), stored('attempts', 'integration_id'), stored('deliveries', 'integration_id')].join()}`;
  await eventually(async () =>
    expect(await platform.sql('notifier', query, [[disabled.id, deleted.id]])).toEqual([
      { integrations: 1, attempts: 1, deliveries: 1 },
    ]),
  );
});

test('a message that arrives while PostgreSQL is away is not sent again', async () => {
  const hook = await add.webhook(own.account);
  const answered = new Promise((resolve) =>
    hook.willAnswer(async (_, answer) => {
      await platform.servers.halt('postgres');
      resolve();
      return answer();
    }),
  );
  await report('A').catch(() => undefined);
  await answered;
  await platform.servers.resume('postgres');

  await sent();
  expect(await outcomesOf(hook)).toEqual(['success 204']);
  expect(hook.requests).toHaveLength(1);
});

test("a finding's messages keep their order through an outage and a retry, while another's overtake", async () => {
  const pager = await add.pager(own.account);
  outside.pager.willAnswer([500]);
  await platform.stopService('notifier');
  await own.scan([high('A'), high('B')]);
  await own.scan([covered('A')]);
  await own.scan([high('A')]);
  await own.update('A', { userStatus: 'false_positive' });
  await platform.startService('notifier');
  await sent();
  await wait(6);

  expect(pager.events().map(({ payload }) => payload?.summary.replace(/ .* /, ' ') ?? 'resolve')).toEqual([
    'New B',
    'New A',
    'resolve',
    'High A',
    'resolve',
  ]);
  await expectRefusal(pager.redeliver((await pager.log())[0]), 409, 'not_redeliverable');
});

test('a page is sent by hand only where that leaves it true', async () => {
  const pager = await add.pager(own.account);
  outside.pager.willAnswer([400]);
  await announce('A', 'B');
  await pager.update({ enabled: false });
  await own.update('A', { userStatus: 'false_positive' });
  await platform.untilQuiet();
  await pager.update({ enabled: true });
  await expectRefusal(pager.redeliver((await pager.log())[0]), 409, 'not_redeliverable');

  // Its resolve is still waiting when it is reopened and sent.
  outside.pager.willAnswer([503, '', { 'retry-after': '600' }]);
  for (const userStatus of ['fixed', 'open']) await own.update('B', { userStatus });
  await sent();
  const finding = await own.finding('B');
  expect(await pager.send([finding])).toMatchObject({ queued: 1 });
  await wait(600);
  expect(pager.events().map((event) => event.event_action)).toEqual(['trigger', 'resolve', 'trigger']);

  await pager.update({ credentials: { routingKey: 'k'.repeat(32) } });
  expect(await pager.send([finding])).toMatchObject({ queued: 1 });
  await sent();
});

describe('a page under an earlier routing key', () => {
  const routingKey = 'n'.repeat(32);
  const fix = async (title) => (await own.update(title, { userStatus: 'fixed' }), sent());

  test('is resolved there, as is the one that the new key opened, even after the encryption key changed', async () => {
    const pager = await add.pager(own.account);
    await announce('A', 'B');
    await pager.update({ credentials: { routingKey } });
    await pager.send([await own.finding('B')]);
    await sent();

    const [oldKey, newKey] = [platform.env.SVC_ENCRYPTION_KEY, 'r0tated-'.repeat(5)];
    const restart = async (SVC_ENCRYPTION_KEY, more) => {
      await platform.stopService('notifier');
      await platform.startService('notifier', { SVC_ENCRYPTION_KEY, ...more });
    };
    await restart(newKey, { SVC_OLD_ENCRYPTION_KEYS: oldKey });
    await restart(newKey);
    await fix('A');
    expect([pager.openAlerts().length, outside.pager.openAlertsOf(routingKey).length]).toEqual([1, 1]);
    await fix('B');
    expect([pager.openAlerts(), outside.pager.openAlertsOf(routingKey)]).toEqual([[], []]);
    await restart(oldKey, { SVC_OLD_ENCRYPTION_KEYS: newKey });
  });

  test('is resolved though the key changed while it was being triggered', async () => {
    const pager = await add.pager(own.account);
    outside.pager.willAnswer(
      async (_, answer) => (await pager.update({ credentials: { routingKey } }), answer()),
    );
    await announce('A');
    await fix('A');
    expect(pager.events().map((event) => event.event_action)).toEqual(['trigger', 'resolve']);
  });

  test('is named in the log if that key no longer works', async () => {
    const pager = await add.pager(own.account);
    await announce('A');
    await pager.update({ credentials: { routingKey } });
    outside.pager.willAnswer([400, `No ${pager.credentials.routingKey}`]);
    await fix('A');
    expect((await pager.log()).at(-1).error).toMatch(/resolve its page by hand.*No \[redacted\]/);
  });
});

describe('a ticket', () => {
  test.each([
    ['arrived', (jira) => jira.willLoseReply(), ['failed 0', 'failed 200', 'success 200']],
    [
      'met an error',
      (jira) => jira.willAnswer((_, answer) => answer() && [500]),
      ['failed 500', 'failed 200', 'success 200'],
    ],
    ['did not arrive', (jira) => jira.willAnswer([504]), ['failed 504', 'failed 200', 'success 201']],
  ])('whose create %s, with no word of it, is opened once', async (_, sabotage, outcomes) => {
    const jira = await add.tracker(own.account);
    jira.searchLagSeconds = 2 * MINUTE;
    sabotage(jira);
    await announce('A');
    await wait(6);
    await wait(5 * MINUTE);

    expect(await outcomesOf(jira)).toEqual(outcomes);
    expect(jira.issues).toHaveLength(1);
    expect((await own.finding('A')).externalRefs).toMatchObject([{ key: 'SEC-1' }]);
  });

  test('is not opened again by hand while its lost create is in doubt', async () => {
    const jira = await add.tracker(own.account);
    jira.searchLagSeconds = 2 * MINUTE;
    jira.willLoseReply();
    await announce('A');
    for (const enabled of [false, true]) await jira.update({ enabled });
    await jira.send([await own.finding('A')]);
    await sent();
    await wait(5 * MINUTE);

    expect(jira.issues).toHaveLength(1);
    expect((await own.finding('A')).externalRefs).toMatchObject([{ key: 'SEC-1' }]);
  });

  test('of an earlier integration is found when its finding is back, and told so', async () => {
    const jira = await add.tracker(own.account);
    await own.scan([high('A')]);
    await own.scan([covered('A')]);
    await sent();
    await own.account.api.integrations.delete({ id: jira.id });
    await add.tracker(own.account, { credentials: jira.credentials });
    await own.scan([high('A')]);
    await sent();
    expect(jira.issues).toMatchObject([
      { comments: [expect.stringMatching(/^Verified/), expect.stringMatching(/ back /)] },
    ]);
  });

  test('is not opened on the word of a search that an expired token emptied', async () => {
    const jira = await add.tracker(own.account);
    jira.willLoseReply();
    await announce('A');
    jira.apiToken = 'renewed-token';
    await wait(10 * MINUTE);
    const failure = (await jira.log()).at(-1);
    expect(failure).toMatchObject({
      error: expect.stringContaining('may have expired'),
      nextAttemptAt: null,
    });

    await jira.update({ credentials: { apiToken: jira.apiToken } });
    await jira.redeliver(failure);
    await sent();
    expect(jira.issues).toHaveLength(1);
    expect((await own.finding('A')).externalRefs).toMatchObject([{ key: 'SEC-1' }]);
  });

  test('that was deleted is opened again when its finding is back or sent by hand, and not before', async () => {
    const jira = await add.tracker(own.account);
    const scan = async (event) => (await own.scan([event]), sent());
    await scan(high('A'));
    jira.issues.pop();
    await scan(covered('A'));
    expect(jira.issues).toEqual([]);

    await scan(high('A'));
    expect(await outcomesOf(jira)).toEqual(['success 201', 'failed 404', 'success 201']);
    expect((await own.finding('A')).externalRefs).toMatchObject([{ key: 'SEC-2' }]);
    await expectRefusal(jira.redeliver((await jira.log())[1]), 409, 'not_redeliverable');

    jira.issues.pop();
    for (const userStatus of ['accepted_risk', 'open']) await own.update('A', { userStatus });
    await sent();
    await jira.send([await own.finding('A')]);
    await sent();
    expect(jira.issues).toMatchObject([{ key: 'SEC-3' }]);
  });
});

test('mail goes again only to those who were deferred, and neither it nor the log names anybody', async () => {
  const recipients = ['taken', 'deferred', 'unknown'].map((name) => `${name}@acme.example`);
  const inbox = await add.email(own.account, { credentials: { recipients } });
  outside.mail.willRefuse(recipients[1], 451, 451);
  outside.mail.willRefuse(recipients[2], 550);
  await announce('A');
  await wait(6);
  await wait(6 * MINUTE);

  const mails = recipients.map((address) => outside.mail.mailsTo(address));
  expect(mails.map(({ length }) => length)).toEqual([1, 1, 0]);
  expect(JSON.stringify([mails[0][0].headers, mails[1][0].headers])).not.toContain('@acme.example');
  expect(mails[1][0].messageId).toBe(mails[0][0].messageId);
  expect(await outcomesOf(inbox)).toEqual(['failed 451', 'failed 451', 'success 250']);
  expect((await inbox.log())[0].error).toBe(
    'Refused for 2 of 3. Recipient 2: 451 <[redacted]> is refused; Recipient 3: 550 <[redacted]> is refused',
  );
});
