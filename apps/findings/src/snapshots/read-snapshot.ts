import { type InputOf, internal } from '@sortie/contracts';
import { sql } from 'kysely';
import { operation, type Tx } from '../context.js';
import { eb, kysely } from '../store/sql.js';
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
  if (page.length === 0) return { findings: [], next: null };
  const ids = page.map(({ id }) => id);
  const [sightings, withTriage] = await Promise.all([
    readSightings(db, ids, input),
    readTriage(db, ids, input),
  ]);
  return { findings: sightings.map(withTriage), next: page[FINDINGS_PER_PAGE - 1]?.key ?? null };
});

function readPage(tx: Tx, { targetId, changedSince, after }: InputOf<typeof internal.readSnapshot>) {
  const all = eb.selectFrom('targetFindings').select(['id', 'targetId', 'fingerprint as key']);
  // Sorted as text, so that the planner cannot walk the whole primary key to get this order.
  const revised = eb
    .selectFrom('findingRevisions')
    .select(['findingId as id', 'targetId', sql<string>`finding_id::text`.as('key')])
    .where('targetVersion', '>', changedSince);
  return kysely(tx)
    .selectFrom((changedSince === 0 ? all : revised).as('wanted'))
    .select(['id', 'key'])
    .where('targetId', '=', targetId)
    .where('key', '>', after)
    .orderBy('key')
    .limit(FINDINGS_PER_PAGE)
    .execute();
}
