// `npm run migration:store`. It runs under jest because it drives the platform as the tests do.
import { chmod, mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { expect, test } from '@jest/globals';
import { events, SERVICE_NAMES, subjectOfEvent } from '@sortie/contracts';
import { migrationsOfThisRelease } from '@sortie/standalone';
import { eventually, publishToStream } from '@sortie/testing';
import { listReads, readReplies } from '../../support/api-replies.js';
import { adminOf } from '../../support/backups.js';
import { useNotifications } from '@sortie/harness/notifications';
import { filesOf, storedFormats } from './stored-formats.js';
import { LONG_LEASES, useEverything } from '../../support/used-installation.js';

/** Far from the real date, so that a test which depends on that date fails at once rather than next month. */
const START = '2025-03-03T09:00:00Z';
const SECRETS = {
  SVC_ADMIN_TOKEN: 'a-test-admin-token-of-no-value-to-anyone',
  SVC_JOB_TOKEN_SECRET: 'a-test-job-secret-of-no-value-to-anyone',
  SVC_ENCRYPTION_KEY: 'a-test-encryption-key-of-no-value-to-anyone',
};
/** A row lasts only until the orchestrator answers, so no replies could be recorded beside one. */
const FLEETING_TABLES = ['scheduler.firings'];
const PARKING_SECONDS = 120;

const notifications = useNotifications(() => {
  platform.adminToken = SECRETS.SVC_ADMIN_TOKEN;
  platform.clock.stopAt(START);
  platform.clock.resume();
  return { ...SECRETS, ...LONG_LEASES };
}, SERVICE_NAMES);
const { platform } = notifications;

async function parkOneMessage() {
  await publishToStream(platform.servers.natsUrl, [
    { subject: subjectOfEvent(events.findingLinked), event: { unreadable: true } },
  ]);
  const parked = () => platform.sql('findings', 'SELECT FROM kit.parked_messages');
  await eventually(async () => expect(await parked()).toHaveLength(1), PARKING_SECONDS);
  platform.logs.lines.length = 0;
}

/** The kit's tables are the same in every database, so one of each with rows is enough. */
async function emptyTables() {
  const hasRows = new Map();
  for (const service of SERVICE_NAMES) {
    const sql = `SELECT schemaname, tablename FROM pg_tables WHERE schemaname IN ('public', 'kit')`;
    for (const { schemaname, tablename } of await platform.sql(service, sql)) {
      const name = `${schemaname === 'kit' ? 'kit' : service}.${tablename}`;
      const rows = await platform.sql(service, `SELECT FROM ${schemaname}.${tablename} LIMIT 1`);
      hasRows.set(name, hasRows.get(name) || rows.length > 0);
    }
  }
  return [...hasRows.keys()].filter((name) => !hasRows.get(name));
}

test(
  "stores an installation in this release's format",
  async () => {
    const [migrations, earlier] = [await migrationsOfThisRelease(), storedFormats()];
    if (earlier.some((format) => JSON.stringify(format.migrations) === JSON.stringify(migrations))) {
      throw new Error('This format is stored already.');
    }

    await parkOneMessage();
    const { owners, account, shop, runner, live, listeners } = await useEverything(notifications);
    const { ids } = owners[0];
    await account.api.reports.downloadPdf({ targetId: ids.targetId, reportId: ids.reportId });
    // A new table needs rows from `useEverything`, or no upgrade would ever be tried on it.
    expect(await emptyTables()).toEqual(FLEETING_TABLES);

    const replies = await readReplies(platform, await listReads(owners));
    const facts = {
      storedAt: platform.clock.now(),
      settings: SECRETS,
      migrations,
      account: { id: account.id, apiKey: account.apiKey },
      targetId: shop.id,
      runner: { id: runner.id, token: runner.token },
      liveJob: { id: live.id, scanId: live.scanId, token: live.token, sequence: live.sequence },
      mailAddress: listeners.email.address,
    };

    const files = filesOf(String(Number(earlier.at(-1).name) + 1).padStart(3, '0'));
    await mkdir(dirname(files.backup), { recursive: true });
    await adminOf(platform).backUp(files.backup);
    await chmod(files.backup, 0o644);
    await writeFile(files.facts, `${JSON.stringify(facts, null, 2)}\n`);
    await writeFile(files.replies, replies.map((reply) => `${JSON.stringify(reply)}\n`).join(''));
  },
  3 * PARKING_SECONDS * 1000,
);
