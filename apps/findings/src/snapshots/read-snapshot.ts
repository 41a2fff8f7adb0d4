import { type InputOf, internal } from '@sortie/contracts';
import { sql } from 'kysely';
import { operation, type Tx } from '../context.js';
import { kysely } from '../store/sql.js';
import { readSightings } from './sightings-at.js';
import { readTriage } from './triage-at.js';

/** About what one NATS message holds. */
const FINDINGS_PER_PAGE = 1000;

/**
 * Works out findings as they were at a cursor, from what never changes: their appearances, the scans' verdicts, their
 * proofs and their history. Nothing is copied when a scan settles, and scans of any age can be read this way.
 */
export const readSnapshot = operation(internal.readSnapshot, async ({ input }, { db }) => {
  const page = await readPage(db, input);
  const ids = page.map(({ id }) => id);
  const [sightings, triageOf] = await Promise.all([
    readSightings(db, ids, input),
    readTriage(db, ids, input),
  ]);
  return {
    findings: sightings.map((sighting) => Object.assign(sighting.finding, triageOf(sighting))),
    next: page[FINDINGS_PER_PAGE - 1]?.key ?? null,
  };
});

function readPage(tx: Tx, { targetId, changedSince, after }: InputOf<typeof internal.readSnapshot>) {
  const db = kysely(tx);
  if (changedSince === 0) {
    return db
      .selectFrom('targetFindings')
      .select(['id', 'fingerprint as key'])
      .where('targetId', '=', targetId)
      .where('fingerprint', '>', after)
      .orderBy('key')
      .limit(FINDINGS_PER_PAGE)
      .execute();
  }
  // Sorted as text, so that the planner cannot walk the whole primary key to get this order.
  const key = sql<string>`${sql.ref('findingId')}::text`;
  return db
    .selectFrom('findingRevisions')
    .select(['findingId as id', key.as('key')])
    .where('targetId', '=', targetId)
    .where('targetVersion', '>', changedSince)
    .where(key, '>', after)
    .orderBy('key')
    .limit(FINDINGS_PER_PAGE)
    .execute();
}
