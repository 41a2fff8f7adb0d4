import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from '@jest/globals';
import { SERVICE_NAMES } from '@sortie/contracts';
import { freePort } from '@sortie/local-servers';
import { eventually } from '@sortie/testing';
import { found } from '@sortie/harness/factories';
import { useNotifications } from '@sortie/harness/notifications';

const ports = {};
const { platform, add, untilSent } = useNotifications(async () => {
  for (const name of SERVICE_NAMES) ports[name] = await freePort();
  return { SVC_METRICS_PORT: (name) => String(ports[name]) };
}, SERVICE_NAMES);

let account;
beforeAll(async () => {
  account = await platform.newAccount();
});

const ask = (service, path) => platform.http('GET', path, { origin: `http://127.0.0.1:${ports[service]}` });

/** Each series by its name without the prefix, and its labels without the service's. */
async function scrape(service) {
  const { status, body } = await ask(service, '/metrics');
  expect(status).toBe(200);
  const series = [...body.matchAll(/^sortie_(\w+)\{(.*)\} (\S+)$/gm)].map(([, name, labels, value]) => {
    expect(labels).toContain(`service="${service}"`);
    const values = [...labels.matchAll(/(\w+)="(.*?)"/g)].filter(([, label]) => label !== 'service');
    return [[name, ...values.map(([, , text]) => text)].join(' '), Number(value)];
  });
  return Object.fromEntries(series);
}
const untilScraped = (service, series) =>
  eventually(async () => expect(await scrape(service)).toMatchObject(series));

test('requests, events, runners, scans and deliveries are counted, under names that hold no ids', async () => {
  const [good, refusing] = [await add.webhook(account), await add.webhook(account)];
  refusing.answer = () => [410];
  const { target } = await account.completedJob([found('One', { severity: 'high' })]);
  await account.newScan(target);
  await account.http('GET', `/v1/targets/${account.id}`);
  await account.http('GET', '/no-such-page.txt');
  await untilSent(account);

  expect(good.events).toHaveLength(1);
  expect(await scrape('gateway')).toMatchObject({
    'http_requests_total scans.create 201': 2,
    'http_requests_total targets.get 404': 1,
    'http_requests_total other 404': 1,
    'http_request_duration_seconds_count scans.create': 2,
  });
  expect(await scrape('scan-orchestrator')).toMatchObject({
    'operations_total scans.create ok': 2,
    'operations_total targets.get not_found': 1,
    'events_total scan.settled ok': 1,
    'runners online': 1,
    'runners offline': 0,
    'live_scans pending_runner': 1,
    'live_scans running': 0,
    settling_lag_seconds: 0,
  });
  expect(await scrape('notifier')).toMatchObject({
    'delivery_attempts_total webhook delivered': 1,
    'delivery_attempts_total webhook gave_up': 1,
    'delivery_attempts_total email gave_up': 0,
    'waiting_deliveries webhook': 0,
    'queue_lag_seconds deliveries': 0,
    'queue_jobs deliveries active': expect.any(Number),
  });
  for (const service of SERVICE_NAMES) {
    expect((await ask(service, '/metrics')).body).toMatch(/^process_resident_memory_bytes/m);
    expect(Object.keys(await scrape(service)).join()).not.toMatch(/[\da-f]{8}-|no-such-page/);
    expect(await ask(service, '/readyz')).toMatchObject({ status: 200, body: { status: 'ready' } });
  }
});

test('the alert rules and the docs name just what is served', async () => {
  const namesIn = (text) => new Set(text.match(/\bsortie_\w+/g).map((name) => name.replace(/_bucket$/, '')));
  const read = (path) => readFileSync(new URL(`../../../../${path}`, import.meta.url), 'utf8');
  const pages = await Promise.all(
    SERVICE_NAMES.map(async (service) => (await ask(service, '/metrics')).body),
  );
  const served = namesIn(
    pages
      .join('')
      .match(/^# TYPE .*/gm)
      .join(),
  );
  const [rules, docs] = [read('infra/prometheus/alerts.yml'), read('docs/reference/metrics.md')];

  expect([...served]).toEqual(expect.arrayContaining([...namesIn(rules)]));
  expect(namesIn(docs.match(/^\| `sortie_.*/gm).join())).toEqual(served);
  expect(new Set(docs.match(/Sortie[A-Z]\w+/g))).toEqual(new Set(rules.match(/Sortie[A-Z]\w+/g)));
});

test('the public port serves no metrics, and the private one nothing else', async () => {
  expect((await platform.http('GET', '/metrics')).status).toBe(404);
  expect((await ask('gateway', '/v1/targets')).status).toBe(404);
  await expect(platform.startService('scheduler')).rejects.toThrow(/already in use.*SVC_METRICS_PORT/);
});

test('work that is held up shows as lag', async () => {
  const job = await account.runningJob({
    target: await account.newTarget({ network: 'b' }),
    runner: await account.newRunner({ network: 'b' }),
  });
  const release = await platform.holdLock('findings', 'LOCK scans');
  await job.finish();
  platform.clock.advance(30);

  await untilScraped('findings', { 'consumer_lag_events scan.results_changed': 1 });
  expect((await scrape('scan-orchestrator')).settling_lag_seconds).toBeGreaterThanOrEqual(30);
  await release();
  await untilScraped('findings', { 'consumer_lag_events scan.results_changed': 0 });
  await untilScraped('scan-orchestrator', { settling_lag_seconds: 0 });
});

test('an error in the log is counted, and so is a parked message', async () => {
  await platform.sql('scheduler', 'ALTER TABLE schedules RENAME created_at TO away');
  const { status } = await account.http('GET', '/v1/schedules');
  await platform.sql('scheduler', 'ALTER TABLE schedules RENAME away TO created_at');
  await platform.sql('scheduler', `INSERT INTO kit.parked_messages VALUES ('c', 'h', '', 'Failed', now())`);

  expect([status, platform.logs.lines.splice(0).filter(({ level }) => level === 'error').length]).toEqual([
    500, 1,
  ]);
  expect(await scrape('scheduler')).toMatchObject({ logged_errors_total: 1, parked_messages: 1 });
  expect(await scrape('gateway')).toMatchObject({ 'http_requests_total schedules.list 500': 1 });
});

test('a delivery counts once, however often PostgreSQL is asked to record it', async () => {
  const other = await platform.newAccount();
  const hook = await add.webhook(other);
  const halted = new Promise((resolve) =>
    hook.willAnswer(async (_, answer) => {
      resolve(await platform.servers.halt('postgres'));
      return answer();
    }),
  );
  const job = await other.runningJob();
  await job.send([found('One', { severity: 'high' })]);
  // The halt may overtake its reply.
  await job.finish().catch(() => undefined);
  await halted;
  await untilScraped('notifier', { 'delivery_attempts_total webhook delivered': 2 });
  await platform.servers.resume('postgres');

  await untilSent(other);
  expect(await scrape('notifier')).toMatchObject({ 'delivery_attempts_total webhook delivered': 2 });
});

test.each(['redis', 'nats', 'postgres'])(
  'with %s down, both ports name it, and scrapes go on',
  async (server) => {
    await platform.servers.halt(server);
    await eventually(async () =>
      expect(await ask('findings', '/readyz')).toMatchObject({
        status: 503,
        body: { error: `Not ready: ${server}.` },
      }),
    );
    const { status, body } = await platform.http('GET', '/readyz');
    expect([status, body.details[0].path]).toEqual([503, server]);
    expect((await ask('findings', '/healthz')).status).toBe(200);

    const series = await scrape('findings');
    expect(series[`dependency_up ${server}`]).toBe(0);
    // What cannot be read is absent, rather than a reassuring 0.
    expect('outbox_events' in series).toBe(server !== 'postgres');

    await platform.servers.resume(server);
    await eventually(async () => expect((await platform.http('GET', '/readyz')).status).toBe(200));
    await untilScraped('findings', { [`dependency_up ${server}`]: 1 });
  },
);
