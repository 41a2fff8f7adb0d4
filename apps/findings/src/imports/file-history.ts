// Another tracker's file brings its findings' past: when they were found, due and closed, and what people wrote.
// An appearance keeps the time of its import, since ids and the order of scans go by that.
import { IMPORT_ENGINE, type ScanWarning } from '@sortie/contracts';
import { counted } from '@sortie/domain';
import { anyOf, rowsAs } from '@sortie/service-kit';
import { type NotNull, sql } from 'kysely';
import type { Tx } from '../context.js';
import type { Scan } from '../generated/client.js';
import type { Settling } from '../lifecycle/settling.js';
import { appearancesIn, withFinding } from '../store/select.js';
import { COUNT, eb, inChunks, insertFrom, kysely, named } from '../store/sql.js';
import { hasNotAppeared } from '../store/status.js';
import { dueAfter } from '../triage/due-days.js';
import { type Past, pastOf } from './past.js';

type FindingPast = Past & { id: string; isNew: boolean };

export const withHistory = (tx: Tx, scan: Scan) =>
  withFinding(tx, appearancesIn(scan.id).where('fileHistory', 'is not', null));

/** Writes the file's history round its triage, so that each note lies on its own side of the change of status. */
export async function withFileHistory(settling: Settling, applyTriage: () => Promise<void>): Promise<void> {
  const chunks = inChunks(settling.mayChangeStatus ? await readPasts(settling) : []);
  const notesOf = (pasts: FindingPast[], side: 'earlierNotes' | 'laterNotes') =>
    settling.file?.mayTriage
      ? pasts.flatMap((past) => past[side].map((note) => ({ ...note, id: past.id })))
      : [];

  for (const pasts of chunks) {
    await setDates(settling, pasts);
    await addNotes(settling, notesOf(pasts, 'earlierNotes'));
  }
  await applyTriage();
  for (const pasts of chunks) {
    await dateDecisions(settling, pasts);
    await addNotes(settling, notesOf(pasts, 'laterNotes'));
  }
}

async function readPasts({ tx, scan, context }: Settling): Promise<FindingPast[]> {
  const { query, finding, appearance } = withHistory(tx, scan);
  const rows = await query
    .select(
      named({ id: finding.id, firstScanId: finding.firstSeenScanId, histories: appearance.fileHistory }),
    )
    .$narrowType<{ id: NotNull; histories: NotNull }>()
    .execute();
  const now = context.clock.now().toISOString();
  return rows.map(({ id, firstScanId, histories }) => ({
    id,
    isNew: firstScanId === scan.id,
    ...pastOf(histories, now),
  }));
}

/**
 * Only a key with the triage scope postpones a due date, and only a new finding's. With that scope, a finding that
 * another file brought also takes an earlier discovery, and with it an earlier due date. That happens once, so a date
 * that somebody sets afterwards stands.
 */
async function setDates({ tx, scan, file }: Settling, pasts: FindingPast[]): Promise<void> {
  const mayTriage = file?.mayTriage === true;
  const rows = pasts
    .filter(({ isNew }) => isNew || mayTriage)
    .map(({ id, isNew, firstSeenAt, dueAt }) => ({
      findingId: id,
      isNew,
      foundAt: firstSeenAt,
      givenDueAt: dueAt,
    }));
  const types = { findingId: 'uuid', isNew: 'boolean', foundAt: 'timestamptz', givenDueAt: 'timestamptz' };
  const firstSeenAt = sql<Date>`least(first_seen_at, found_at)`;
  const dueAt = sql`coalesce(given_due_at, ${dueAfter(firstSeenAt, sql.ref('severity'), scan.accountId)})`;
  await kysely(tx)
    .updateTable('targetFindings')
    .from(rowsAs('past', rows, types))
    .set({
      firstSeenAt,
      dueAt: sql`CASE WHEN is_new AND ${mayTriage} THEN ${dueAt} ELSE least(due_at, ${dueAt}) END`,
    })
    .where('id', '=', anyOf(rows.map(({ findingId }) => findingId)))
    .whereRef('id', '=', 'findingId')
    .where(sql<boolean>`(is_new OR (engine = ${IMPORT_ENGINE} AND found_at < first_seen_at))`)
    .execute();
}

/**
 * Moves the change of status that the file gave a new finding to the time when it was made. It then names no scan: a
 * change by a finding's first scan means that it was never open, and this one was open until then.
 */
async function dateDecisions({ tx, scan }: Settling, pasts: FindingPast[]): Promise<void> {
  const rows = pasts.flatMap(({ id, isNew, decidedAt, decidedBy }) =>
    isNew && decidedAt ? [{ decidedId: id, decidedAt, decidedBy: importedName(decidedBy) }] : [],
  );
  if (rows.length === 0) return;
  const moved = kysely(tx)
    .updateTable('statusChanges')
    .from(rowsAs('decision', rows, { decidedId: 'uuid', decidedAt: 'timestamptz', decidedBy: 'text' }))
    .set((row) => ({ createdAt: row.ref('decidedAt'), actorId: null, actorName: row.ref('decidedBy') }))
    .where('findingId', '=', anyOf(rows.map(({ decidedId }) => decidedId)))
    .whereRef('findingId', '=', 'decidedId')
    .where('actorId', '=', scan.id)
    .returning(['findingId', 'createdAt']);
  await kysely(tx)
    .with('moved', () => moved)
    .updateTable('targetFindings')
    .from('moved')
    .set((row) => ({ doneAt: row.ref('moved.createdAt') }))
    .whereRef('id', '=', 'moved.findingId')
    .where('doneAt', 'is not', null)
    .execute();
}

/** Nothing shows that the file is right about who did something, so the name says where it came from. */
const importedName = (name: string | undefined): string =>
  name ? `${name} (imported)` : 'The imported file';

/**
 * Adds those that their findings lack. They are the system's, so that none counts as a person's triage or as the reason
 * for a dismissal.
 */
async function addNotes({ tx, context }: Settling, notes: (Past['laterNotes'][number] & { id: string })[]) {
  if (notes.length === 0) return;
  const rows = notes.map(({ id, text, at, by }, position) => ({
    id,
    text,
    at,
    position,
    author: importedName(by),
  }));
  const types = { id: 'uuid', text: 'text', at: 'timestamptz', author: 'text', position: 'int' };
  const lacking = eb
    .selectFrom(rowsAs('given', rows, types))
    .innerJoin('targetFindings as finding', 'finding.id', 'given.id')
    // `OFFSET 0` forces an index look-up, however stale the statistics are.
    .where(
      sql<boolean>`NOT EXISTS (
        SELECT FROM status_changes WHERE finding_id = given.id AND note = given.text
          AND created_at = coalesce(given.at, created_at) OFFSET 0
      )`,
    )
    .orderBy('given.position');
  await insertFrom(tx, 'statusChanges', lacking, (row) => ({
    findingId: row.ref('finding.id'),
    fromStatus: row.ref('finding.userStatus'),
    toStatus: row.ref('finding.userStatus'),
    acceptedUntil: row.ref('finding.acceptedUntil'),
    actorType: 'system' as const,
    actorName: row.ref('given.author'),
    note: row.ref('given.text'),
    createdAt: sql<Date>`coalesce(given.at, ${context.clock.now()})`,
  })).execute();
}

/** For a key that lacks the triage scope. */
export async function warnOfWithheldHistory(tx: Tx, scan: Scan): Promise<ScanWarning[]> {
  const { query, finding, appearance } = withHistory(tx, scan);
  const ownDueAt = dueAfter(appearance.createdAt, appearance.severity, scan.accountId);
  const { count } = await query
    .select(COUNT.as('count'))
    .where(hasNotAppeared(finding))
    .where(
      sql<boolean>`EXISTS (
        SELECT FROM jsonb_array_elements(${appearance.fileHistory}) AS history
        WHERE history->'notes' IS NOT NULL OR (history->>'dueAt')::timestamptz > ${ownDueAt}
      )`,
    )
    .executeTakeFirstOrThrow();
  const message = `The file's notes or later due dates of ${counted(count, 'new finding')} were not applied, because this key lacks the triage scope.`;
  return count === 0 ? [] : [{ code: 'history_not_applied', message }];
}
