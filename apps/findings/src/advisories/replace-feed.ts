import type { FeedName } from '@sortie/contracts';
import { ServiceError } from '@sortie/service-kit';
import { sql } from 'kysely';
import type { Context } from '../context.js';
import { kysely } from '../store/sql.js';
import { announceKevEverywhere } from './announce-kev.js';
import type { Reading } from './read/reading.js';
import type { Outcome } from './read/worker.js';

/** This path finds it from `src` as well as from `dist`. */
const WORKER_FILE = new URL('../../dist/advisories/read/worker.js', import.meta.url);

const TABLES = { kev: 'kevEntries', epss: 'epssScores', retirejs: undefined } as const;

/** The whole file is checked first. Readers see the last feed until the commit, and never wait for this one. */
export async function replaceFeed(context: Context, name: FeedName, bytes: Uint8Array): Promise<void> {
  const { batches, ...summary } = await read(context, name, bytes);
  const loaded = { ...summary, loadedAt: context.clock.now(), downloadError: null };

  await context.db.$transaction(async (tx) => {
    const db = kysely(tx);
    await db
      .insertInto('advisoryFeeds')
      .values({ name, ...loaded })
      .onConflict((on) => on.column('name').doUpdateSet(loaded))
      .execute();

    const table = TABLES[name];
    if (!table) return;
    // TRUNCATE would lock every list of findings out until the commit.
    await db.deleteFrom(table).execute();
    for (const rows of batches) {
      await sql`INSERT INTO ${sql.table(table)}
        SELECT * FROM json_populate_recordset(NULL::${sql.table(table)}, ${rows}::text::json)`.execute(db);
    }
  });
  if (name === 'kev') await announceKevEverywhere(context);
}

async function read({ readers }: Context, name: FeedName, bytes: Uint8Array): Promise<Reading> {
  const outcome = (await readers
    .run({ name, bytes }, { filename: WORKER_FILE.href })
    .catch((error: unknown) => {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
      throw new ServiceError('payload_too_large', 'The file takes too much memory to read.');
    })) as Outcome;
  if ('refusal' in outcome) throw new ServiceError(outcome.refusal.code, outcome.refusal.message);
  return outcome.reading;
}
