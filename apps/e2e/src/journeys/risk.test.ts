import { once } from 'node:events';
import { rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { FEED_SOURCES } from '@sortie/contracts';
import { expectRefusal } from '@sortie/harness/client';
import { found, titlesOf } from '@sortie/harness/factories';
import { aFileOfEachFeed, epssFile, kevFile } from '@sortie/harness/feed-files';
import { useNotifications } from '@sortie/harness/notifications';
import { useOneTarget } from '@sortie/harness/one-target';
import { useSortieCommand } from '@sortie/harness/sortie-command';
import { DAY, HOUR } from '@sortie/service-kit';
import { eventually, makeTestFolder } from '@sortie/testing';

const { platform, add, untilSent } = useNotifications();
const own = useOneTarget(platform);
const sortie = useSortieCommand();

// Feeds are the whole installation's, so each test has CVEs of its own.
const load = (name, file) => platform.admin.loadFeed({ name, file });
const withIds = (title, severity, ...vulnerabilityIds) => found(title, { severity, vulnerabilityIds });

async function listFeeds() {
  const { feeds } = await platform.admin.listFeeds();
  return Object.fromEntries(feeds.map((feed) => [feed.name, feed]));
}

async function announced() {
  const rows = await platform.sql(
    'findings',
    `SELECT envelope->'data' AS data FROM kit.outbox
     WHERE subject = 'events.v1.finding.known_exploited' AND envelope->>'accountid' = $1 ORDER BY position`,
    [own.account.id],
  );
  return rows.map(({ data }) => data);
}

test('every view of a finding shows what the feeds say, and lists filter and sort by it', async () => {
  const { api } = own.account;
  const targetId = own.target.id;
  const { scanId } = await own.scan([
    withIds('No ids', 'critical'),
    withIds('Unlikely', 'high', 'CVE-2026-11'),
    withIds('Likely', 'medium', 'CVE-2026-11', 'CVE-2026-12'),
    withIds('Exploited', 'low', 'GHSA-aaaa-bbbb-cccc', 'CVE-2026-13'),
  ]);
  expect(await own.finding('Exploited')).toMatchObject({ knownExploited: false, kevDate: null, epss: null });
  expect((await listFeeds()).kev).toMatchObject({ loadedAt: null, entries: 0 });

  await load('kev', kevFile(['CVE-2026-13']));
  const scores = [
    ['CVE-2026-11', 0.01, 0.3],
    ['CVE-2026-12', 0.9, 0.99],
    ['CVE-2026-13', 0.2, 0.8],
  ];
  const { feed } = await load('epss', gzipSync(epssFile(scores)));
  expect(feed).toMatchObject({ name: 'epss', date: '2026-03-03', entries: 3 });

  const exported = await own.account.http('GET', `/v1/targets/${targetId}/findings/export?format=json`);
  const views = [
    await own.account.targetFindings(targetId),
    await own.account.scanFindings(scanId),
    exported.body.findings,
  ];
  for (const findings of views) {
    expect(Object.fromEntries(findings.map((each) => [each.title, each]))).toMatchObject({
      Exploited: { knownExploited: true, knownExploitedSince: '2026-02-01', kevDate: '2026-03-02' },
      Likely: { knownExploited: false, epss: { score: 0.9, percentile: 0.99, date: '2026-03-03' } },
      'No ids': { knownExploited: false, knownExploitedSince: null, epss: null },
    });
  }

  const { findings } = await api.findings.list({ sort: 'risk' });
  expect(titlesOf(findings)).toEqual(['Exploited', 'Likely', 'Unlikely', 'No ids']);
  expect((await api.findings.listIds({ sort: 'risk' })).ids).toEqual(findings.map(({ id }) => id));
  expect(titlesOf((await api.findings.list({ sort: 'risk', limit: 1, page: 2 })).findings)).toEqual([
    'Likely',
  ]);
  expect(await own.account.targetFindings(targetId, { sort: 'risk' })).toEqual(findings);
  expect(await own.account.targetFindings(targetId, { sort: 'risk', limit: 2 })).toEqual(
    findings.slice(0, 2),
  );
  expect(await api.findings.list({ knownExploited: true })).toMatchObject({
    total: 1,
    findings: [{ title: 'Exploited' }],
  });
  expect(await api.findings.list({ knownExploited: false })).toMatchObject({ total: 3 });

  const env = { SVC_URL: platform.origin, SVC_API_KEY: own.account.apiKey };
  const { stdout } = await sortie(['findings', '--sort', 'risk'], env).ended;
  expect(stdout).toMatch(/Exploited[^]*exploited, EPSS 20%[^]*Likely[^]*No ids[^]*from FIRST/);
});

test('a package counts its known exploited findings that are not fixed', async () => {
  const inMenu = (id) => found(id, { ruleId: id, component: { name: 'menu' } });
  await own.scan(['CVE-2026-61', 'CVE-2026-62', 'CVE-2026-63'].map(inMenu));
  await own.update('CVE-2026-62', { userStatus: 'fixed' });
  await load('kev', kevFile(['CVE-2026-61', 'CVE-2026-62']));

  const { components } = await own.account.api.findings.listComponents();
  expect(components).toMatchObject([{ name: 'menu', knownExploitedCount: 1 }]);
});

test('a bad feed leaves the last good one, and a good one replaces it whole', async () => {
  await load('kev', kevFile(['CVE-2026-21']));
  await own.scan([withIds('Later', 'high', 'CVE-2026-21')]);
  const before = await listFeeds();

  await expectRefusal(load('kev', kevFile(['CVE-2026-22', 'none'], '2026-04-01')), 422, 'invalid_file');
  await expectRefusal(load('kev', ''), 422, 'invalid_file');
  await expectRefusal(load('nvd', '{}'), 404, 'not_found', 'name');
  expect(await listFeeds()).toEqual(before);
  expect(await own.finding('Later')).toMatchObject({ knownExploited: true });

  await load('kev', kevFile(['CVE-2026-22'], '2026-04-01'));
  expect(await own.finding('Later')).toMatchObject({ knownExploited: false, kevDate: '2026-04-01' });
});

test('feeds without dates give none', async () => {
  await own.scan([withIds('Undated', 'low', 'CVE-2026-25')]);
  await load('kev', JSON.stringify({ catalogVersion: '1', vulnerabilities: [{ cveID: 'CVE-2026-25' }] }));
  await load('epss', 'cve,epss,percentile\nCVE-2026-25,0.5,0.9');
  expect(await own.finding('Undated')).toMatchObject({
    ...{ knownExploited: true, knownExploitedSince: null, kevDate: null },
    epss: { score: 0.5, date: null },
  });
});

test('an open finding is announced once, however it enters KEV', async () => {
  const hook = await add.webhook(own.account, { enabledEvents: ['finding.known_exploited'] });
  const high = await add.webhook(own.account, { enabledEvents: ['finding.high'] });
  const unconcerned = await add.webhook(own.account, { enabledEvents: ['scan.failed', 'finding.critical'] });
  const jira = await add.tracker(own.account, { enabledEvents: ['finding.new'] });
  const listed = withIds('Listed', 'medium', 'CVE-2026-30', 'CVE-2026-31');
  await own.scan([listed, withIds('Accepted', 'low', 'CVE-2026-31'), withIds('Gains an id', 'low')]);
  await own.update('Accepted', { userStatus: 'accepted_risk' });
  await untilSent(own.account);

  for (const cve of ['CVE-2026-31', 'CVE-2026-39', 'CVE-2026-31']) await load('kev', kevFile([cve]));
  expect(await announced()).toMatchObject([{ title: 'Listed', knownExploitedIds: ['CVE-2026-31'] }]);

  await own.scan([withIds('Previewed', 'low', 'CVE-2026-31')], { preview: true });
  await own.scan([
    listed,
    withIds('Gains an id', 'low', 'CVE-2026-31'),
    withIds('New', 'high', 'CVE-2026-31'),
  ]);
  await own.update('Accepted', { userStatus: 'open' });
  await untilSent(own.account);

  expect(titlesOf(await announced())).toEqual(['Listed', 'New', 'Gains an id', 'Accepted']);
  expect(hook.events.map(({ type, data }) => `${type} ${data.change} ${data.title}`).sort()).toEqual([
    'finding.known_exploited known_exploited Accepted',
    'finding.known_exploited known_exploited Gains an id',
    'finding.known_exploited known_exploited Listed',
    'finding.known_exploited new New',
  ]);
  expect(high.events.map(({ type, data }) => `${type} ${data.title}`).sort()).toEqual([
    'finding.high New',
    'finding.known_exploited New',
  ]);
  expect(unconcerned.events).toEqual([]);
  // A ticket for each, and a comment on the three that had one already.
  const events = (await jira.log()).filter(({ status }) => status === 'success').map(({ event }) => event);
  expect(events.filter((event) => event === 'finding.new')).toHaveLength(4);
  expect(events.filter((event) => event === 'finding.known_exploited')).toHaveLength(3);
});

test('a catalogue sends a chat 20 messages over all targets, and then one for each', async () => {
  const events = Array.from({ length: 21 }, (_, index) => withIds(`Flaw ${index}`, 'low', 'CVE-2026-41'));
  await own.scan(events);
  await own.scan(events, { target: await own.account.newTarget() });
  const chat = await add.chat(own.account, { enabledEvents: ['finding.known_exploited'] });

  await load('kev', kevFile(['CVE-2026-41']));
  await untilSent(own.account);

  const headlines = chat.messages.map(({ text }) => text);
  expect(JSON.stringify(chat.messages)).toContain('Listed on 2026-02-01');
  expect(headlines.filter((text) => text.includes('Low finding known to be exploited'))).toHaveLength(20);
  expect(headlines.flatMap((text) => /\d+(?= known exploited finding)/.exec(text) ?? []).sort()).toEqual([
    '1',
    '21',
  ]);
});

describe('updating', () => {
  const mirror = { files: {}, requests: [] };
  const servers = [];
  let mirrors;

  async function serve(answer) {
    const server = createServer(answer).listen(0, '127.0.0.1');
    servers.push(server);
    await once(server, 'listening');
    return `http://127.0.0.1:${server.address().port}`;
  }

  beforeAll(async () => {
    const origin = await serve(({ url }, response) => {
      const [, step, name] = url.split('/');
      const file = mirror.files[name];
      if (step === 'current')
        return response.writeHead(302, { location: file?.href ?? `/today/${name}` }).end();
      mirror.requests.push(name);
      return response.writeHead(file ? 200 : 404).end(file);
    });
    mirrors = Object.fromEntries(
      Object.entries(FEED_SOURCES).map(([name, { setting }]) => [setting, `${origin}/current/${name}`]),
    );
  });
  afterAll(() => servers.forEach((server) => server.close()));

  const update = (...args) =>
    sortie(['admin', 'feeds', 'update', ...args], {
      SVC_URL: platform.origin,
      SVC_ADMIN_TOKEN: platform.adminToken,
      ...mirrors,
    }).ended;

  test('from a folder downloads nothing, and says what the folder lacks', async () => {
    const folder = await makeTestFolder();
    await writeFile(
      join(folder, 'known_exploited_vulnerabilities.json'),
      kevFile(['CVE-2026-51'], '2026-05-01'),
    );
    await writeFile(join(folder, 'epss_scores-current.csv.gz'), gzipSync(aFileOfEachFeed().epss));
    const { code, stdout, stderr } = await update('--from', folder);
    await rm(folder, { recursive: true });

    expect([code, mirror.requests]).toEqual([0, []]);
    expect(stdout).toMatch(/kev +2026-05-01 +1 /);
    expect(stderr).toContain('has no file for retirejs');
  });

  test('by download loads what it can, and follows no redirect to another private server', async () => {
    let isReached = false;
    const elsewhere = await serve((_, response) => response.end(String((isReached = true))));
    mirror.files = { ...aFileOfEachFeed(), kev: new URL(elsewhere), epss: '<html>Busy</html>' };
    const { code, stderr } = await update();

    expect([code, isReached]).toEqual([3, false]);
    expect(stderr).toMatch(/kev is unchanged.*no public address[^]*epss is unchanged.*HTML/);
    expect(await listFeeds()).toMatchObject({ kev: { date: '2026-05-01' }, retirejs: { entries: 1 } });
  });

  test('by the setting happens once a day over all replicas, and again in an hour after a failure', async () => {
    const requests = () => mirror.requests.splice(0).sort();
    const untilDone = (names) =>
      eventually(async () => {
        const due = await platform.sql(
          'findings',
          'SELECT name FROM advisory_feeds WHERE download_due_at > $1 ORDER BY 1',
          [new Date(platform.clock.now().getTime() + 2 * HOUR * 1000)],
        );
        expect(due.map(({ name }) => name)).toEqual(names);
      });
    requests();
    mirror.files = { ...aFileOfEachFeed(), kev: undefined };
    Object.assign(platform.env, mirrors, { SVC_FEED_DOWNLOADS: 'daily' });
    await Promise.all([platform.addReplica('findings'), platform.addReplica('findings')]);

    await untilDone(['epss', 'retirejs']);
    await eventually(async () => expect((await listFeeds()).kev.downloadError).toContain('HTTP 404'));
    expect(requests()).toEqual(['epss', 'kev', 'retirejs']);

    mirror.files.kev = kevFile(['CVE-2026-61'], '2026-06-01');
    platform.clock.advance(HOUR);
    await untilDone(['epss', 'kev', 'retirejs']);
    expect((await listFeeds()).kev).toMatchObject({ date: '2026-06-01', downloadError: null });
    expect(requests()).toEqual(['kev']);

    platform.clock.advance(DAY);
    await untilDone(['epss', 'kev', 'retirejs']);
    expect(requests()).toEqual(['epss', 'kev', 'retirejs']);
  });
});
