import { expect, test } from '@jest/globals';
import { digestOfFile } from '@sortie/runner';
import { ENGINE_FILE } from '@sortie/scan-engine';
import { useNotifications } from '@sortie/harness/notifications';
import { useRealRunner } from '../support/real-runner.js';
import { recordEverything, traceOf } from '../support/secret-search.js';

const { platform, outside, add, untilSent } = useNotifications(
  async () => ({
    SVC_SCAN_IMAGE_DIGEST: await digestOfFile(ENGINE_FILE),
    SVC_LOG_LEVEL: 'debug',
  }),
  ['scheduler'],
);
const headlinesOf = ({ messages }) => messages.map(({ text }) => text.split('\n')[0]);

const lab = useRealRunner(platform);

test('reaches all five providers and leaks no credential, and a rescan announces no finding again', async () => {
  const { account } = lab;
  const recording = await recordEverything(platform, lab.path('spool'));
  const all = await add.all(account);
  const { chat, hook, jira, pager, inbox } = all;
  await hook.update({ enabledEvents: ['scan.started', 'scan.completed', 'finding.new'] });
  await jira.update({ minimumSeverity: 'high' });
  hook.willAnswer((request) => [500, JSON.stringify([request.url, request.headers])]);

  lab.start();
  const target = await lab.newTarget();
  const scan = await lab.scanUntil('completed', target);
  await untilSent(account);
  platform.clock.advance(6);
  await untilSent(account);

  const findings = await account.targetFindings(target.id);
  const serious = findings.filter(({ severity }) => ['critical', 'high'].includes(severity));
  const counts = () =>
    [chat.messages, jira.issues, pager.events(), inbox.mails()].map(({ length }) => length);
  const newIds = () =>
    hook.events.filter(({ type }) => type === 'finding.new').map(({ data }) => data.findingId);
  expect(serious).toHaveLength(5);
  expect(counts()).toEqual([5, 5, 5, 5]);
  expect(newIds().sort()).toEqual(findings.map(({ id }) => id).sort());
  expect(headlinesOf(chat)[0]).toBe(
    `New critical finding on ${target.domain}: An environment file is public`,
  );
  expect(hook.events.find(({ type }) => type === 'scan.completed')).toMatchObject({
    test: false,
    data: { scanId: scan.id, findingsCount: scan.findingsCount, target: { domain: target.domain } },
  });
  for (const { id, externalRefs } of serious) {
    const { key } = jira.issues.find(({ labels }) => labels.includes(`sortie-${id}`));
    expect(externalRefs.toSorted((a, b) => a.provider.localeCompare(b.provider))).toMatchObject([
      { integrationId: pager.id, key: `sortie-finding-${id}`, url: null },
      { integrationId: jira.id, key, url: `${jira.url}/browse/${key}` },
    ]);
  }

  await lab.scanUntil('completed', target);
  await untilSent(account);
  expect(counts()).toEqual([5, 5, 5, 5]);
  expect(hook.events).toHaveLength(findings.length + 4);

  const { api } = account;
  const replies = [
    api.integrations.list(),
    api.account.auditLog({ limit: 100 }),
    ...Object.values(all).map((each) => each.log()),
  ];
  const { nats, ...places } = await recording.stop();
  // The one request that saves a credential has to carry it. NATS stores no requests.
  places.nats = nats.replace(/^rpc\.v1\.notifier\.integrations\.create .*$/gm, '');
  places.replies = JSON.stringify(await Promise.all(replies));
  expect(places.replies).toContain('HTTP 500: [\\"[redacted]');

  const paths = [chat.url, hook.url].map((url) => url.split('/').at(-1));
  const secrets = [
    ...paths,
    hook.secret.slice(6),
    'h3adr-t0ken-77Qx',
    jira.apiToken,
    jira.email,
    inbox.address,
  ];
  for (const secret of [
    ...secrets,
    pager.credentials.routingKey,
    outside.mail.password,
    platform.env.SVC_ENCRYPTION_KEY,
  ]) {
    const leaks = Object.keys(places).filter((place) => traceOf(secret).test(places[place]));
    expect({ secret, leaks }).toEqual({ secret, leaks: [] });
  }
});
