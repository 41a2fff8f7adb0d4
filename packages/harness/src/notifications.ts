import { randomBytes } from 'node:crypto';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, afterEach, expect } from '@jest/globals';
import { eventually, makeTestFolder } from '@sortie/testing';
import { usePlatform } from './platform.js';
import { makeCertificate, startHttpsService } from './stand-ins/https-service.js';
import { Jira } from './stand-ins/jira.js';
import { startMailServer } from './stand-ins/mail-server.js';
import { PagerDuty } from './stand-ins/pagerduty.js';
import { Receiver } from './stand-ins/receiver.js';
import { Slack } from './stand-ins/slack.js';

export const PUBLIC_URL = 'https://sortie.example';
export const ALERTS = ['finding.critical', 'finding.high'];

const random = () => randomBytes(16).toString('hex');

/** A platform with the notifier, whose deliveries can reach only the stand-ins that this starts. */
export function useNotifications(moreSettings = () => ({}), also = []) {
  const outside = {};
  const platform = usePlatform(async () => ({ ...(await start()), ...(await moreSettings()) }), {
    also: ['notifier', ...also],
  });

  async function start() {
    const { key, cert } = await makeCertificate();
    outside.folder = await makeTestFolder();
    outside.https = await startHttpsService({ key, cert });
    outside.mail = await startMailServer({ key, cert });
    outside.pager = outside.https.add('pager', new PagerDuty(platform.clock));
    await writeFile(join(outside.folder, 'ca.pem'), cert);
    return {
      SVC_OUTBOUND_ALLOW: outside.https.host,
      SVC_OUTBOUND_CA_FILE: join(outside.folder, 'ca.pem'),
      SVC_INCIDENT_ALERT_URL: outside.pager.url,
      SVC_SMTP_URL: outside.mail.url,
      SVC_MAIL_FROM: 'Sortie <sortie@sortie.example>',
      SVC_PUBLIC_URL: PUBLIC_URL,
    };
  }
  afterEach(() =>
    expect(outside.https.endpoints().flatMap(({ complaints }) => complaints.splice(0))).toEqual([]),
  );
  afterAll(async () => {
    outside.https.close();
    await outside.mail.close();
    await rm(outside.folder, { recursive: true, force: true });
  });

  /** Adds an integration, and gives its far end the integration's `id` and ways to manage it. */
  async function connect({ api }, farEnd, fields) {
    const { id } = await api.integrations.create({ name: fields.provider, enabledEvents: ALERTS, ...fields });
    return Object.assign(farEnd, {
      id,
      credentials: fields.credentials,
      update: (changes) => api.integrations.update({ id, ...changes }),
      test: () => api.integrations.test({ id }),
      send: (findings) => api.integrations.sendFindings({ id, findingIds: findings.map((each) => each.id) }),
      redeliver: (entry) => api.integrations.redeliver({ id, logId: entry.id }),
      /** Oldest first. */
      log: async () => (await api.integrations.listLogs({ id, limit: 100 })).data.reverse(),
    });
  }

  const add = {
    chat(account, fields) {
      const slack = outside.https.add(random(), new Slack(platform.clock));
      return connect(account, slack, { provider: 'chat', credentials: { webhookUrl: slack.url }, ...fields });
    },
    webhook(account, { secret = `whsec_${btoa(random())}`, ...fields } = {}) {
      const receiver = outside.https.add(random(), new Receiver(platform.clock, secret));
      return connect(account, receiver, {
        provider: 'webhook',
        credentials: { url: receiver.url, secret },
        ...fields,
      });
    },
    tracker(account, fields) {
      const jira = outside.https.add(
        random(),
        new Jira(platform.clock, `${random()}@acme.example`, random()),
      );
      const credentials = { baseUrl: jira.url, email: jira.email, apiToken: jira.apiToken };
      return connect(account, jira, {
        provider: 'issue_tracker',
        credentials,
        config: { projectKey: 'SEC' },
        ...fields,
      });
    },
    pager(account, fields) {
      const routingKey = random();
      const service = {
        events: () => outside.pager.eventsOf(routingKey),
        openAlerts: () => outside.pager.openAlertsOf(routingKey),
      };
      return connect(account, service, {
        provider: 'incident_alert',
        credentials: { routingKey },
        ...fields,
      });
    },
    email(account, fields) {
      const address = `${random()}@acme.example`;
      const inbox = { address, mails: () => outside.mail.mailsTo(address) };
      return connect(account, inbox, {
        provider: 'email',
        credentials: { recipients: [address] },
        ...fields,
      });
    },
    /** One integration of each provider. */
    all: async (account) => ({
      chat: await add.chat(account),
      hook: await add.webhook(account, {
        enabledEvents: ['finding.new'],
        config: { headers: { Authorization: 'Bearer h3adr-t0ken-77Qx' } },
      }),
      jira: await add.tracker(account, { enabledEvents: ['finding.new', ...ALERTS] }),
      pager: await add.pager(account),
      inbox: await add.email(account),
    }),
  };

  /**
   * Waits until nothing is left to send but retries that are not due, moving the clock past the providers' paces.
   * It never does so during an attempt, whose lease would run out.
   */
  async function untilSent({ id: accountId }) {
    await platform.untilQuiet();
    await eventually(async () => {
      const [{ waiting, sending, paced }] = await platform.sql(
        'notifier',
        `SELECT count(*)::int AS waiting, count(started_at)::int AS sending,
           coalesce(bool_or(free_at > $2), false) AS paced
         FROM deliveries AS own JOIN integrations ON integrations.id = integration_id LEFT JOIN lanes ON key = lane
         WHERE account_id = $1 AND status = 'pending'
           AND (started_at IS NOT NULL OR (due_at <= $2 AND coalesce(free_at, $2) <= $2::timestamptz + '1 s'))
           AND NOT EXISTS (
             SELECT FROM deliveries WHERE (integration_id, finding_id, status) = (own.integration_id, own.finding_id, 'pending')
               AND position < own.position
           )`,
        [accountId, platform.clock.now()],
      );
      if (paced && sending === 0) platform.clock.advance(1);
      expect(waiting).toBe(0);
    });
    await platform.untilQuiet();
  }

  /** Moves the clock, and waits for what that makes due. */
  function after(seconds, account) {
    platform.clock.advance(seconds);
    return untilSent(account);
  }

  return { platform, outside, add, untilSent, after };
}
