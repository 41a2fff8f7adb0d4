import { beforeEach, describe, expect, test } from '@jest/globals';
import { integrationEvent } from '@sortie/contracts';
import { newSecret } from '@sortie/service-kit';
import { expectRefusal, race, refusalOf } from '@sortie/harness/client';
import { UNKNOWN_ID, UUID_V7 } from '@sortie/harness/factories';
import { ALERTS, useNotifications } from '@sortie/harness/notifications';

const { platform, outside, add } = useNotifications();
let account, api;
beforeEach(async () => {
  account = await platform.newAccount();
  api = account.api.integrations;
});

/** Runs `work` with the notifier under other settings. */
async function withSettings(settings, work) {
  const restart = async (changes) => {
    await platform.stopService('notifier');
    await platform.startService('notifier', changes);
  };
  await restart(settings);
  await work(restart).finally(() => restart());
}

test('the providers are those of the reference, with its fields and events', async () => {
  const brief = (fields) =>
    fields.map(({ name, type, required }) => `${name}${required ? '' : '?'}: ${type}`);
  const { providers } = await api.listProviders();
  expect(
    providers.map((each) => [
      each.id,
      brief(each.credentialFields),
      brief(each.configFields),
      each.supportedEvents,
    ]),
  ).toEqual([
    [
      'chat',
      ['webhookUrl: string'],
      ['channel?: string'],
      ['scan.started', 'scan.completed', 'scan.failed', ...ALERTS, 'report.ready'],
    ],
    [
      'webhook',
      ['url: string', 'secret?: string'],
      ['headers?: object'],
      integrationEvent.exclude(['finding.known_exploited']).options,
    ],
    [
      'issue_tracker',
      ['baseUrl: string', 'email: string', 'apiToken: string'],
      ['projectKey: string', 'issueType?: string'],
      ['finding.new', ...ALERTS],
    ],
    ['incident_alert', ['routingKey: string'], [], [...ALERTS, 'scan.failed']],
    [
      'email',
      ['recipients: string[]'],
      ['digestMode?: boolean'],
      ['scan.completed', 'scan.failed', ...ALERTS, 'report.ready'],
    ],
  ]);
});

test('an integration is created, changed a field at a time, and deleted, and each change is audited', async () => {
  const jira = await add.tracker(account, {
    config: { projectKey: ' sec ' },
    enabledEvents: [...ALERTS, ...ALERTS],
  });
  const created = await api.get({ id: jira.id });
  expect(created).toMatchObject({
    id: expect.stringMatching(UUID_V7),
    enabled: true,
    enabledEvents: ALERTS,
    minimumSeverity: 'info',
    config: { projectKey: 'SEC', issueType: 'Bug' },
    lastDeliveryAt: null,
  });

  const changed = await jira.update({
    name: 'Jira',
    config: { issueType: 'Task' },
    credentials: { baseUrl: `${jira.url}/rest/api/3/` },
  });
  expect(changed).toEqual({
    ...created,
    name: 'Jira',
    config: { projectKey: 'SEC', issueType: 'Task' },
    updatedAt: changed.updatedAt,
  });
  expect(await jira.test()).toMatchObject({ success: true });
  expect((await jira.update({ config: { issueType: null } })).config.issueType).toBe('Bug');
  expect(await api.list()).toMatchObject({ data: [{ id: jira.id }], pagination: { total: 1 } });

  await api.delete({ id: jira.id });
  expect((await api.list()).data).toEqual([]);
  for (const call of [api.get, api.update, api.test, api.delete])
    await expectRefusal(call({ id: jira.id }), 404, 'not_found');
  expect(await platform.sql('notifier', 'SELECT sealed FROM integrations WHERE id = $1', [jira.id])).toEqual([
    { sealed: null },
  ]);

  const { entries } = await account.api.account.auditLog();
  const own = entries.filter(({ resourceId }) => resourceId === jira.id).reverse();
  expect(own.map(({ action }) => action.replace('integrations.', ''))).toEqual([
    'create',
    'update',
    'test',
    'update',
    'delete',
  ]);
  expect(own[0].input).toMatchObject({ provider: 'issue_tracker', credentials: '(not recorded)' });
});

test.each([
  ['webhook', { credentials: { url: 'http://127.0.0.1/hook' } }, 'credentials.url', 'https://'],
  ['webhook', { credentials: {} }, 'credentials.url', 'Required'],
  ['webhook', { secret: 'whsec_not base64' }, 'credentials.secret', 'base64'],
  ['webhook', { config: { headers: { 'X-A': 'b\r\nX-C: d' } } }, 'config.headers.X-A', 'printable'],
  ['webhook', { config: { headers: { 'X A': 'b' } } }, 'config.headers.X A', 'name of a header'],
  ['chat', { enabledEvents: ['scan.failed', 'finding.new'] }, 'enabledEvents.1', 'Use any of: scan.started'],
  ['chat', { config: { chanel: '#sec' } }, 'config.chanel', 'Unknown field'],
  ['tracker', { config: undefined }, 'config.projectKey', 'Required'],
  ['tracker', { config: { projectKey: 'A" OR project = "B' } }, 'config.projectKey', 'such as SEC'],
  [
    'email',
    { credentials: { recipients: ['a@b.example, c@d.example'] } },
    'credentials.recipients.0',
    'bare email',
  ],
])('a %s with %j is refused by the name of %s', async (provider, fields, field, words) => {
  expect(await refusalOf(add[provider](account, fields))).toMatchObject({
    status: 422,
    field,
    message: expect.stringContaining(words),
  });
});

test("another account's target or finding is refused as an unknown one is", async () => {
  const other = await platform.newAccount();
  const target = await other.newTarget();
  await other.import(target, 'Title,Severity\nTheirs,high\n');
  const chat = await add.chat(account);

  for (const id of [target.id, UNKNOWN_ID]) {
    await expectRefusal(add.chat(account, { targetIds: [id] }), 404, 'not_found', 'targetIds.0');
    await expectRefusal(chat.update({ targetIds: [id] }), 404, 'not_found', 'targetIds.0');
  }
  await expectRefusal(chat.send(await other.targetFindings(target.id)), 404, 'not_found', 'findingIds.0');
});

test('broken JSON is refused without quoting the credential beside the fault', async () => {
  const { body } = await account.http('POST', '/v1/integrations', {
    body: '{"credentials": {"secret": hunter22}}',
  });
  expect(body).toMatchObject({ code: 'malformed_json', error: expect.not.stringContaining('unter') });
});

test('an account has at most 100 integrations', async () => {
  const fields = {
    provider: 'email',
    name: 'A',
    credentials: { recipients: ['a@b.example'] },
    enabledEvents: ALERTS,
  };
  expect(await race(102, () => api.create(fields))).toEqual({ ok: 100, too_many_integrations: 2 });
  expect((await api.list()).data).toHaveLength(100);
});

test('a stored secret does not follow an integration to another host', async () => {
  const [hook, jira] = [
    await add.webhook(account, { config: { headers: { 'X-Token': 'abc' } } }),
    await add.tracker(account),
  ];
  const elsewhere = hook.url.replace('127.0.0.1', 'localhost');

  await expectRefusal(
    hook.update({ credentials: { url: elsewhere } }),
    422,
    'validation_failed',
    'config.headers',
  );
  await expectRefusal(
    jira.update({ credentials: { baseUrl: elsewhere } }),
    422,
    'validation_failed',
    'credentials.apiToken',
  );
  expect(await hook.update({ credentials: { url: elsewhere }, config: { headers: null } })).toMatchObject({
    config: {},
  });
});

describe('a test', () => {
  test('reaches each provider marked as one, is logged, and leaves no alert open', async () => {
    const all = [];
    for (const provider of Object.values(add)) all.push(await provider(account));
    const [chat, hook, jira, pager, inbox] = all;
    await chat.update({ enabled: false });

    for (const [index, responseCode] of [200, 204, 201, 202, 250].entries()) {
      expect(await all[index].test()).toMatchObject({ success: true, responseCode });
      expect(await all[index].log()).toMatchObject([
        { test: true, status: 'success', event: 'finding.critical' },
      ]);
    }
    const headings = [
      chat.messages[0].blocks[0].text.text,
      jira.issues[0].summary,
      pager.events()[0].payload.summary,
      inbox.mails()[0].subject,
    ];
    for (const heading of headings) expect(heading).toContain('[Test] ');
    expect(hook.events).toMatchObject([{ test: true }]);
    expect(pager.openAlerts()).toEqual([]);
    await expectRefusal(hook.redeliver((await hook.log())[0]), 409, 'not_redeliverable');
  });

  test("has the shape of each event, and custom headers that cannot replace Sortie's", async () => {
    const headers = {
      'X-Team': 'red',
      'Webhook-ID': 'mine',
      'X-Signature-256': 'mine',
      'Content-Type': 'text/plain',
      Host: 'a.example',
    };
    const hook = await add.webhook(account, { config: { headers } });
    for (const event of integrationEvent.options) {
      expect(await hook.update({ enabledEvents: [event] })).toMatchObject({ config: {} });
      await hook.test();
    }
    expect(hook.events.map(({ type }) => type)).toEqual(integrationEvent.options);
    expect(hook.requests[0].headers).toMatchObject({ 'x-team': 'red', host: outside.https.host });
  });

  test("that fails says why in the service's own words", async () => {
    const errorOf = async (adding) => (await (await adding).test()).error;
    expect(await errorOf(add.pager(account, { credentials: { routingKey: 'short' } }))).toContain(
      'should be 32 characters',
    );
    expect(await errorOf(add.tracker(account, { config: { projectKey: 'NONE' } }))).toBe(
      'HTTP 400: project: valid project is required',
    );
  });

  test('names the setting that the operator has yet to make', async () => {
    const [hook, inbox] = [await add.webhook(account), await add.email(account)];
    const byName = await add.webhook(account, {
      credentials: { url: hook.url.replace('127.0.0.1', 'localhost') },
    });

    await withSettings({ SVC_OUTBOUND_ALLOW: '', SVC_SMTP_URL: '' }, async (restart) => {
      for (const refused of [hook, byName]) {
        expect(await refused.test()).toMatchObject({
          success: false,
          responseCode: 0,
          error: expect.stringMatching(/loopback.*SVC_OUTBOUND_ALLOW/),
        });
      }
      expect((await inbox.test()).error).toContain('SVC_SMTP_URL');

      await restart({
        SVC_OUTBOUND_CA_FILE: '',
        SVC_SMTP_URL: outside.mail.url.replace('sortie:', 'sortie:wrong'),
      });
      expect((await hook.test()).error).toMatch(/^Could not connect: .*certificate/);
      expect(await inbox.test()).toMatchObject({
        responseCode: 535,
        error: expect.stringContaining('login in SVC_SMTP_URL'),
      });
    });
    expect(hook.requests).toEqual([]);
  });
});

test('credentials move to a new encryption key, and those under a lost one can be sent again', async () => {
  const hook = await add.webhook(account);
  const SVC_ENCRYPTION_KEY = newSecret();

  await withSettings(
    { SVC_ENCRYPTION_KEY, SVC_OLD_ENCRYPTION_KEYS: platform.env.SVC_ENCRYPTION_KEY },
    async (restart) => {
      await restart({ SVC_ENCRYPTION_KEY });
      expect(await hook.test()).toMatchObject({ success: true });
    },
  );

  expect((await hook.test()).error).toContain('SVC_ENCRYPTION_KEY');
  await hook.update({ credentials: hook.credentials });
  expect(await hook.test()).toMatchObject({ success: true });
});
