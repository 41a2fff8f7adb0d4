import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { SERVICE_NAMES } from '@sortie/contracts';
import { findExecutables } from '@sortie/local-servers';
import { makeTestFolder } from '@sortie/testing';

const CONFIG = fileURLToPath(new URL('../../../../infra/prometheus/', import.meta.url));

let folder, promtoolPath;
beforeAll(async () => {
  folder = await makeTestFolder();
  promtoolPath = findExecutables(['promtool'])[0] ?? unpackPromtool();
}, 300_000);
afterAll(() => rmSync(folder, { recursive: true }));

/** Unpacked rather than installed, since Debian's package would start a server. */
function unpackPromtool() {
  const isApart = execFileSync('apt-cache', ['pkgnames', 'promtool']).length > 0;
  execFileSync('apt-get', ['download', isApart ? 'promtool' : 'prometheus'], { cwd: folder, stdio: 'pipe' });
  execFileSync('dpkg-deb', ['--extract', readdirSync(folder)[0], '.'], { cwd: folder });
  return join(folder, 'usr/bin/promtool');
}

function promtool(...args) {
  const { status, stdout, stderr } = spawnSync(promtoolPath, args, { encoding: 'utf8' });
  expect({ status, output: status === 0 ? '' : stdout + stderr }).toEqual({ status: 0, output: '' });
}

const flat = (value) => `${value}+0x30`;
const rising = (perMinute) => `0+${perMinute}x30`;
const errorsOf = (service) => `sortie_logged_errors_total{service="${service}"}`;
const took = (route, le) => `sortie_http_request_duration_seconds_bucket{route="${route}",le="${le}"}`;

/** Half an hour of a busy platform, on which a long poll is slow and a backlog is being cleared. */
const HEALTHY = {
  ...Object.fromEntries(SERVICE_NAMES.map((service) => [errorsOf(service), flat(3)])),
  'sortie_dependency_up{dependency="nats",instance="a"}': flat(1),
  'sortie_http_requests_total{route="targets.get",outcome="200"}': rising(100),
  'sortie_http_requests_total{route="targets.get",outcome="503"}': rising(1),
  'sortie_http_requests_total{route="other",outcome="503"}': rising(100),
  [took('targets.get', '2.5')]: rising(100),
  [took('targets.get', '60')]: rising(100),
  [took('targets.get', '+Inf')]: rising(100),
  [took('runnerProtocol.claimJob', '2.5')]: flat(0),
  [took('runnerProtocol.claimJob', '60')]: rising(100),
  [took('runnerProtocol.claimJob', '+Inf')]: rising(100),
  'sortie_outbox_lag_seconds{service="findings"}': flat(1),
  'sortie_consumer_lag_events{service="findings",event="a"}': flat(500),
  'sortie_events_total{service="findings",event="a",outcome="ok"}': rising(100),
  'sortie_parked_messages{service="findings"}': flat(0),
  'sortie_queue_lag_seconds{service="notifier",queue="deliveries"}': flat(2),
  sortie_settling_lag_seconds: flat(1),
  'sortie_live_scans{status="queued"}': flat(4),
  'sortie_runners{status="online"}': flat(1),
  'sortie_delivery_attempts_total{provider="chat",outcome="gave_up"}': flat(2),
  'sortie_delivery_attempts_total{provider="chat",outcome="will_retry"}': rising(1),
};

const FAULTS = {
  SortieServiceDown: { [errorsOf('notifier')]: '3+0x10 stale' },
  SortieServerUnreachable: { 'sortie_dependency_up{dependency="nats",instance="b"}': flat(0) },
  SortieRequestsFailing: { 'sortie_http_requests_total{route="targets.get",outcome="503"}': rising(10) },
  SortieRequestsSlow: { [took('targets.get', '2.5')]: rising(90) },
  SortieErrorsLogged: { [errorsOf('findings')]: '0+0x25 1+0x4' },
  SortieOutboxStuck: { 'sortie_outbox_lag_seconds{service="findings"}': rising(60) },
  // An event that has never been handled has no counter at all.
  SortieConsumerBehind: { 'sortie_consumer_lag_events{service="findings",event="b"}': flat(1) },
  SortieMessagesParked: { 'sortie_parked_messages{service="findings"}': flat(1) },
  SortieQueueLate: { 'sortie_queue_lag_seconds{service="notifier",queue="deliveries"}': rising(60) },
  SortieScansNotSettling: { sortie_settling_lag_seconds: rising(60) },
  SortieNoRunnerOnline: { 'sortie_runners{status="online"}': flat(0) },
  SortieDeliveriesGivenUp: {
    'sortie_delivery_attempts_total{provider="chat",outcome="gave_up"}': '0+0x9 1+0x20',
  },
};

function expectFiring(series, alerts) {
  const check = {
    expr: 'count by (alertname) (ALERTS{alertstate="firing"})',
    eval_time: '30m',
    exp_samples: alerts.map((alert) => ({ labels: `{alertname="${alert}"}`, value: 1 })),
  };
  const input = Object.entries(series).map(([name, values]) => ({ series: name, values }));
  const file = join(folder, 'rules.test.json');
  writeFileSync(
    file,
    JSON.stringify({
      rule_files: [join(CONFIG, 'alerts.yml')],
      tests: [{ interval: '1m', input_series: input, promql_expr_test: [check] }],
    }),
  );
  promtool('test', 'rules', file);
}

test('Prometheus accepts the configuration, and every rule has a fault here', () => {
  promtool('check', 'config', join(CONFIG, 'prometheus.yml'));
  expect(readFileSync(join(CONFIG, 'alerts.yml'), 'utf8').match(/(?<=alert: )\w+/g)).toEqual(
    Object.keys(FAULTS),
  );
});

test('nothing fires on a healthy platform', () => expectFiring(HEALTHY, []));

test.each(Object.keys(FAULTS))('%s alone fires on its fault', (alert) =>
  expectFiring({ ...HEALTHY, ...FAULTS[alert] }, [alert]),
);
