import { execFile } from 'node:child_process';
import { mkdir, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { SERVICE_NAMES } from '@sortie/contracts';
import { findPostgresTool } from '@sortie/local-servers';
import { newSecret } from '@sortie/service-kit';
import { eventually, makeTestFolder, readStream } from '@sortie/testing';
import { Redis } from 'ioredis';
import pg from 'pg';
import { listReads, readReplies } from '../support/api-replies.js';
import { adminOf, startRestored } from '../support/backups.js';
import { useNotifications } from '@sortie/harness/notifications';
import { LONG_LEASES, useEverything } from '../support/used-installation.js';

// One story, in order, since each backup and restore takes seconds.

const DAY = 24 * 3600;

const notifications = useNotifications(() => LONG_LEASES, SERVICE_NAMES);
const { platform, outside, add, untilSent } = notifications;
const { backUp, restore } = adminOf(platform);

let folder, file, used, waiting, replies, said, lastCount, leaked, leakedRunner, repository;
const at = (name) => join(folder, name);
const importSecret = async (Secret, Commit) => {
  const leaks = JSON.stringify([{ RuleID: 'api-key', File: 'app.yml', StartLine: 3, Secret, Commit }]);
  return (await repository.account.import(repository.target, leaks)).summary;
};
const run = async (command, cwd) => (await promisify(execFile)('sh', ['-c', command], { cwd })).stdout;

beforeAll(async () => {
  folder = await makeTestFolder();
  file = at('sortie.tar');
  used = await useEverything(notifications);
  // The scans that started before this are still in the outbox, and must not become news.
  await used.listeners.webhook.update({ enabledEvents: ['scan.started', 'scan.completed'] });

  leaked = await used.account.api.apiKeys.create({ name: 'Leaks after the backup' });
  leakedRunner = await used.account.newRunner({ network: 'leaky' });

  const account = await platform.newAccount();
  repository = { account, target: await account.newTarget({ domain: 'repository.example' }) };
  await importSecret('exampleOnly000', 'aaa');

  const unheard = await platform.newAccount();
  waiting = await add.webhook(unheard, { enabledEvents: ['scan.completed'] });
  replies = await readReplies(platform, await listReads(used.owners));

  // At the backup, this scan's event has reached NATS and no further.
  await platform.stopService('notifier');
  const { scanId } = await unheard.completedJob([]);
  await eventually(async () => expect(await unheard.scan(scanId)).toMatchObject({ reportReady: true }));

  const stopCounting = await countInEveryDatabase();
  said = await backUp(file);
  lastCount = await stopCounting();
  await mkdir(at('members'));
  await run('tar -xf ../sortie.tar', at('members'));
});
afterAll(() => rm(folder, { recursive: true, force: true }));

/** Adds one to each database's count in turn, so at any one instant the counts differ by one at most. */
async function countInEveryDatabase() {
  for (const name of SERVICE_NAMES) await platform.sql(name, 'CREATE TABLE tally AS SELECT 0 AS count');
  let [count, isStopping] = [0, false];
  const counting = (async () => {
    for (; !isStopping; count++)
      for (const name of SERVICE_NAMES) await platform.sql(name, 'UPDATE tally SET count = count + 1');
  })();
  return () => {
    isStopping = true;
    return counting.then(() => count);
  };
}

/** A copy of the backup after a shell command has changed its members, with checksums that fit them. */
async function alteredBackup(command) {
  await run(
    `rm -rf altered && cp -R members altered && cd altered && ${command} &&
     shasum -a 256 $(cut -c 67- ../members/SHA256SUMS) > SHA256SUMS && tar -cf ../altered.tar *`,
    folder,
  );
  return at('altered.tar');
}

async function withManifest(change) {
  const manifest = JSON.parse(await readFile(at('members/manifest.json'), 'utf8'));
  change(manifest);
  await writeFile(at('manifest.json'), JSON.stringify(manifest));
  return alteredBackup('cp ../manifest.json .');
}

async function onServer(...statements) {
  const client = new pg.Client(platform.servers.databaseUrl.replace(/\w+$/, 'postgres'));
  await client.connect();
  let rows;
  for (const statement of statements) ({ rows } = await client.query(statement));
  await client.end();
  return rows;
}

const listDatabases = () =>
  onServer('SELECT oid, datname FROM pg_database WHERE NOT datistemplate ORDER BY 2');
const countSent = () =>
  outside.https.endpoints().flatMap(({ requests }) => requests).length + used.listeners.email.mails().length;

test('a backup is one private file, which ordinary tools can check, and it holds no secret', async () => {
  expect((await readdir(folder)).sort()).toEqual(['members', 'sortie.tar']);
  expect((await stat(file)).mode & 0o777).toBe(0o600);
  expect(said).toContain('Keep a copy of SVC_ENCRYPTION_KEY');
  expect((await run('shasum -c SHA256SUMS', at('members'))).match(/: OK$/gm)).toHaveLength(8);

  const { stdout: contents } = await promisify(execFile)(
    'sh',
    ['-c', 'cat manifest.json; for dump in *.dump; do "$0" --file=- $dump; done', await findPgRestore()],
    { cwd: at('members'), maxBuffer: Infinity },
  );
  expect(contents).toContain('Found before the backup');
  const { SVC_ENCRYPTION_KEY, SVC_ADMIN_TOKEN, SVC_JOB_TOKEN_SECRET, SVC_DATABASE_URL } = platform.env;
  const secrets = [
    SVC_ENCRYPTION_KEY,
    SVC_ADMIN_TOKEN,
    SVC_JOB_TOKEN_SECRET,
    new URL(SVC_DATABASE_URL).password,
  ];
  secrets.push(used.account.apiKey, used.runner.token, used.listeners.webhook.secret);
  expect(secrets.filter((secret) => contents.includes(secret))).toEqual([]);
});

async function findPgRestore() {
  const { pgDumpVersion } = JSON.parse(await readFile(at('members/manifest.json'), 'utf8'));
  return (await findPostgresTool('pg_restore', pgDumpVersion)).path;
}

test('a backup that fails names the cause, and leaves the earlier file as it was', async () => {
  const [bytes, names] = [await readFile(file), await readdir(folder)];
  const SVC_DATABASE_URL = `${platform.env.SVC_DATABASE_URL}_typo`;

  await expect(backUp(file, { SVC_DATABASE_URL })).rejects.toThrow('"sortie_typo_gateway" does not exist');
  await expect(backUp(at('nowhere/sortie.tar'))).rejects.toThrow('there is no such file or folder');
  await expect(backUp(folder)).rejects.toThrow('it is a folder');
  await expect(backUp(file, { SVC_DATABASE_URL: '', SVC_DATA_DIR: at('data') })).rejects.toThrow(
    `There is no database in ${at('data')}`,
  );
  expect((await readFile(file)).equals(bytes)).toBe(true);
  expect(await readdir(folder)).toEqual(names);
});

describe('a restore changes nothing, and says why, when', () => {
  let databases;
  beforeAll(async () => (databases = await listDatabases()));

  async function expectRefused(path, sentence, options) {
    await expect(restore(path, { replace: true, ...options })).rejects.toThrow(sentence);
    expect(await listDatabases()).toEqual(databases);
  }

  const flipByteAt = (bytes, offset) => Buffer.from(bytes).fill(bytes[offset] ^ 1, offset, offset + 1);

  test.each([
    ['is empty', () => ''],
    ['is something else', () => 'Title,Severity\n'.repeat(100)],
    ['is cut short', (bytes) => bytes.subarray(0, bytes.length / 2)],
    ['lacks its last member', (bytes) => bytes.subarray(0, bytes.indexOf('SHA256SUMS'))],
    ['has a changed bit in a dump', (bytes) => flipByteAt(bytes, bytes.lastIndexOf('PGDMP') + 2000)],
    ['has a changed bit in its manifest', (bytes) => flipByteAt(bytes, bytes.indexOf('"keyId"') + 12)],
  ])('the file %s', async (_, damage) => {
    await writeFile(at('damaged.tar'), damage(await readFile(file)));
    await expectRefused(at('damaged.tar'), 'damaged.tar is damaged or cut short, or is not a Sortie backup');
  });

  test('the file is missing, or a folder', async () => {
    await expectRefused(at('missing.tar'), 'missing.tar: there is no such file');
    await expectRefused(folder, 'it is a folder');
  });

  test.each([
    ['layout', (manifest) => (manifest.formatVersion = 2)],
    ['version', (manifest) => (manifest.release = '100.0.0')],
    ['migration', (manifest) => manifest.migrations.findings.push('99990101000000_later')],
  ])('it has a newer %s', async (_, change) => {
    await expectRefused(await withManifest(change), 'a newer release of Sortie');
  });

  test.each([newSecret(), ''])('the key is wrong or missing (%#)', async (SVC_ENCRYPTION_KEY) => {
    await expectRefused(file, 'The encryption key for the credentials of 7 integrations', {
      settings: { SVC_ENCRYPTION_KEY },
    });
  });

  test('only one of the two keys of a rotation is given', async () => {
    const halfRotated = await withManifest(({ encryption }) =>
      encryption.sealed.push({ keyId: '0123456789abcdef', integrations: 1 }),
    );
    await expectRefused(halfRotated, 'the credentials of 1 integration in this backup');
  });

  test('the key is wrong, though nothing is encrypted', async () => {
    await expectRefused(await withManifest(({ encryption }) => (encryption.sealed = [])), 'loses nothing', {
      settings: { SVC_ENCRYPTION_KEY: newSecret() },
    });
  });

  test('services are running, even if only on the same bus', async () => {
    const SVC_DATABASE_URL = `${platform.env.SVC_DATABASE_URL}_other`;
    await expectRefused(file, 'Sortie is running (gateway, scan-orchestrator,');
    await expectRefused(file, 'Sortie is running', { settings: { SVC_DATABASE_URL } });
  });

  test('something else is connected', async () => {
    await platform.stopServices();
    const release = await platform.holdLock('findings', 'SELECT');
    await expectRefused(file, 'Something is connected to sortie_findings').finally(release);
  });

  test('the databases hold data', async () => {
    await expectRefused(file, 'sortie_gateway already holds data', { replace: false });
  });

  test('it fails after the first database', async () => {
    const broken = await alteredBackup('echo nonsense > scan-orchestrator.dump');
    await expectRefused(broken, 'pg_restore failed');
    expect(await readStream(platform.servers.natsUrl, 'SORTIE_EVENTS')).not.toEqual([]);
  });
});

test('restored into empty servers, it gives the same replies, and sends what was due and nothing else', async () => {
  const sent = countSent();
  const events = await readStream(platform.servers.natsUrl, 'SORTIE_EVENTS');
  await platform.replaceServers();
  // As after a rotation: the backup's key is now an old one.
  platform.env.SVC_OLD_ENCRYPTION_KEYS = platform.env.SVC_ENCRYPTION_KEY;
  platform.env.SVC_ENCRYPTION_KEY = newSecret();

  expect(await restore(file)).toMatch(/Restored Sortie as of.*revoke them again/s);
  await startRestored(platform);

  expect(await readReplies(platform, replies)).toEqual(replies);
  expect(replies.filter(({ status }) => status === 200).length).toBeGreaterThan(100);
  const idsOf = (messages) => messages.map(({ event }) => event.id).sort();
  expect(idsOf(await readStream(platform.servers.natsUrl, 'SORTIE_EVENTS'))).toEqual(idsOf(events));
  await untilSent(used.account);
  await eventually(() => expect(waiting.events).toMatchObject([{ type: 'scan.completed' }]));
  expect(countSent()).toBe(sent + 1);

  // The runner carries on with the scan that was live, and the webhook's secret still signs.
  platform.clock.resume();
  await used.account.end(used.live, []);
  await untilSent(used.account);
  expect(used.listeners.webhook.events.at(-1)).toMatchObject({ type: 'scan.completed' });
  expect(countSent()).toBe(sent + 2);
});

test('after that restore and rotation, a leaked secret is the finding that it was', async () => {
  expect(await importSecret('exampleOnly000', 'bbb')).toMatchObject({ new: 0, seenAgain: 1 });
  expect(await importSecret('notARealKey7Qz', 'bbb')).toMatchObject({ new: 1, seenAgain: 0 });
});

test('the seven databases are as they were at one instant, though they were written to throughout', async () => {
  const counts = [];
  for (const name of SERVICE_NAMES) counts.push((await platform.sql(name, 'TABLE tally'))[0].count);

  expect(counts).toEqual(counts.toSorted((a, b) => b - a));
  expect(counts[0] - counts.at(-1)).toBeLessThanOrEqual(1);
  expect(lastCount).toBeGreaterThan(counts[0] + 1);
});

describe('months later, with --replace and without the key', () => {
  const describeFindings = `
    SELECT datdba::regrole::text AS owner, datacl::text AS grants, datconnlimit,
      ARRAY(SELECT setconfig::text FROM pg_db_role_setting WHERE setdatabase = pg_database.oid ORDER BY 1) AS settings
    FROM pg_database WHERE datname = 'sortie_findings'`;
  let redis, before, output, later;

  beforeAll(async () => {
    later = await used.account.newTarget({ domain: 'after-the-backup.example' });
    await used.account.api.apiKeys.revoke({ id: leaked.apiKey.id });
    await used.account.api.runners.revoke({ id: leakedRunner.id });
    await platform.stopServices();
    before = await onServer(
      `CREATE ROLE "Findings"; CREATE ROLE analyst`,
      `ALTER DATABASE sortie_findings OWNER TO "Findings"; ALTER DATABASE sortie_findings CONNECTION LIMIT 90`,
      `REVOKE ALL ON DATABASE sortie_findings FROM PUBLIC; GRANT CONNECT ON DATABASE sortie_findings TO analyst`,
      `ALTER DATABASE sortie_findings SET search_path = "$user", public`,
      `ALTER ROLE analyst IN DATABASE sortie_findings SET work_mem = '8MB'`,
      describeFindings,
    );
    redis = new Redis(platform.servers.redisUrl);
    await redis.set('neighbour', 'stays');

    Object.assign(platform.env, { SVC_OLD_ENCRYPTION_KEYS: '', SVC_STALE_GRACE_SECONDS: '1' });
    output = await restore(file, { replace: true, withoutKey: true });
  });
  afterAll(() => redis.disconnect());

  test("a database keeps its owner, grants and settings, and what is in it is that owner's", async () => {
    expect(await onServer(describeFindings)).toEqual(before);
    const owners = `
      SELECT DISTINCT relowner::regrole::text AS owner FROM pg_class
      WHERE relnamespace IN ('public'::regnamespace, 'kit'::regnamespace)`;
    expect(await platform.sql('findings', owners)).toEqual([{ owner: '"Findings"' }]);
    expect(await listDatabases()).toHaveLength(SERVICE_NAMES.length + 1);
  });

  test("Sortie's streams and keys are gone, and no one else's", async () => {
    expect(await redis.keys('*')).toEqual(['neighbour']);
    await expect(readStream(platform.servers.natsUrl, 'SORTIE_EVENTS')).rejects.toThrow('stream not found');
  });

  test('later work is gone, old news is not planned again, and the live scan fails with its findings', async () => {
    const { account, live, listeners } = used;
    expect(output).toContain('the credentials of 7 integrations cannot be read');
    // What the notifier's hourly maintenance job does to such old rows, at a moment that a test cannot choose.
    await platform.sql('notifier', 'DELETE FROM deliveries; DELETE FROM handled_events');
    platform.clock.advance(90 * DAY);
    await startRestored(platform);

    expect((await account.http('GET', `/v1/targets/${later.id}`)).status).toBe(404);
    const old = `SELECT FROM deliveries WHERE occurred_at < $1::timestamptz - interval '1 day'`;
    expect(await platform.sql('notifier', old, [platform.clock.now()])).toEqual([]);

    await eventually(async () => {
      platform.clock.advance(3600);
      expect(await account.scan(live.scanId)).toMatchObject({ status: 'failed' });
    });
    expect(await account.scanFindings(live.scanId)).toHaveLength(1);

    expect((await listeners.chat.test()).error).toContain('SVC_ENCRYPTION_KEY');
    await listeners.chat.update({ credentials: listeners.chat.credentials });
    expect(await listeners.chat.test()).toMatchObject({ success: true });
  });

  test('a leaked secret is still the finding that it was', async () => {
    expect(await importSecret('exampleOnly000', 'ccc')).toMatchObject({ new: 0, seenAgain: 1 });
  });

  test('a key and a runner that were revoked after the backup stay revoked', async () => {
    expect(output).toContain('stays revoked');
    await expect(platform.client({ apiKey: leaked.token }).targets.list()).rejects.toMatchObject({
      status: 401,
    });
    await expect(leakedRunner.heartbeat()).rejects.toMatchObject({ status: 401 });
  });
});
