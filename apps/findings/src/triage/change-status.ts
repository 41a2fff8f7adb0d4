import { events, isOpen, type RetestOutcome, type UserStatus } from '@sortie/contracts';
import type { Severity } from '@sortie/domain';
import { rowsAs } from '@sortie/service-kit';
import { sql } from 'kysely';
import { announceKev } from '../advisories/announce-kev.js';
import { announceReopened } from '../feed/alerts.js';
import { type Change, recordChanges } from '../feed/record-changes.js';
import { countOpenFindings } from '../store/counts.js';
import type { Edit } from '../store/edit.js';
import { appearanceById, briefOf } from '../store/select.js';
import { allOf, columnsOf, eb, inChunks, insertFrom, kysely, named } from '../store/sql.js';
import { isOpenStatus } from '../store/status.js';
import { dueAfter } from './due-days.js';

/** What is left out stays as it is. */
export interface StatusChange {
  id: string;
  to?: UserStatus;
  note?: string;
  acceptedUntil?: string | null;
  /** What the actor found, by a retest of their own. It needs a note. */
  retest?: RetestOutcome;
}

/**
 * The only way that a finding's status changes, so that every change has its dates, its history and its event.
 * Returns the ids of those that changed or gained a note.
 */
export async function changeStatus(edit: Edit, changes: StatusChange[]): Promise<string[]> {
  const { tx, context, target, actor } = edit;
  const changedAt = context.clock.now();
  const manualRetest = { by: actor.name ?? '', at: changedAt.toISOString() };
  const changedIds: string[] = [];
  let hasReopened = false;

  for (const chunk of inChunks(changes)) {
    const changed = await writeChanges(edit, chunk, changedAt);
    const moves = changed
      .filter(({ from, to }) => from !== to)
      .map(({ isReview, wasAnnounced, retest, ...move }) => ({
        ...move,
        targetId: target.id,
        ...(retest === 'fixed' && { manualRetest }),
      }));
    await context.outbox.add(tx, target.accountId, events.findingStatusChanged, moves);
    await recordChanges(edit, changed.flatMap(toChange));
    // A scan announces its own.
    const reopened = changed.filter(
      ({ from, to, wasAnnounced }) => !isOpen(from) && isOpen(to) && !wasAnnounced,
    );
    if (actor.type !== 'scan') await announceReopened(edit, reopened.map(idOf));
    hasReopened ||= changed.some(({ from, to }) => !isOpen(from) && isOpen(to));
    changedIds.push(...changed.map(idOf));
  }
  if (hasReopened && actor.type !== 'scan') await announceKev(edit);
  return changedIds;
}

type Changed = Awaited<ReturnType<typeof writeChanges>>[number];

const idOf = ({ findingId }: Changed) => findingId;

/** A move between the open statuses is no news, and neither is a note. */
function toChange({ findingId, from, to, retest, isReview }: Changed): Change[] {
  if (isOpen(to)) return isOpen(from) ? [] : [{ findingId, change: 'reopened' }];
  return from !== to || isReview || retest === 'fixed' ? [{ findingId, change: 'closed' }] : [];
}

/** Each change with its gaps filled in from the finding. Only an accepted risk has an expiry. */
function resolve(changes: StatusChange[]) {
  const rows = changes.map((change) => ({ ...change, setsExpiry: change.acceptedUntil !== undefined }));
  const types = {
    id: 'uuid',
    to: 'user_status',
    retest: 'retest_outcome',
    note: 'text',
    acceptedUntil: 'timestamptz',
    setsExpiry: 'boolean',
  };
  return eb
    .selectFrom(rowsAs('change', rows, types))
    .innerJoin('targetFindings as finding', 'finding.id', 'change.id')
    .select(['change.id as findingId', 'userStatus as from', 'retest', 'note', 'setsExpiry'])
    .select((row) => {
      const to = row.fn.coalesce('to', 'userStatus');
      const isDecision = sql<boolean>`${row.ref('to')} IS NOT NULL`;
      const until = sql<Date | null>`CASE WHEN ${to} <> 'accepted_risk' THEN NULL
        WHEN ${row.ref('setsExpiry')} THEN ${row.ref('change.acceptedUntil')} ELSE ${row.ref('finding.acceptedUntil')} END`;
      const isReview = allOf(row.ref('needsReview'), isDecision);
      // One that got worse was announced then. A doubtful match is no news.
      const wasAnnounced = allOf(isReview, eb.not(row.ref('wasMatchedByOrder')));
      return named({ to, until, isDecision, isReview, wasAnnounced, isDone: eb.not(isOpenStatus(to)) });
    });
}

/** Updates the findings and their histories, and gives those that changed. `isReview` where one needed a review. */
function writeChanges({ tx, target, actor }: Edit, changes: StatusChange[], now: Date) {
  const changed = kysely(tx)
    .updateTable('targetFindings')
    .from(resolve(changes).as('wanted'))
    .set((row) => ({
      userStatus: row.ref('to'),
      acceptedUntil: row.ref('until'),
      version: sql`version + 1`,
      updatedAt: now,
      doneAt: sql`CASE WHEN NOT is_done THEN NULL WHEN "to" = user_status THEN done_at ELSE ${now} END`,
      dueAt: sql`CASE WHEN NOT is_done AND done_at IS NOT NULL THEN ${dueAfter(eb.val(now), row.ref('severity'), target.accountId)} ELSE due_at END`,
      archivedAt: sql`CASE WHEN is_done THEN archived_at END`,
      needsReview: sql`needs_review AND NOT is_decision`,
      wasMatchedByOrder: sql`was_matched_by_order AND NOT is_decision`,
      triagedSeverity: sql`CASE WHEN is_decision THEN severity ELSE triaged_severity END`,
    }))
    .whereRef('id', '=', 'findingId')
    .where(
      sql<boolean>`("to" <> user_status OR until IS DISTINCT FROM accepted_until OR note IS NOT NULL OR is_review)`,
    )
    .returningAll('wanted')
    .returning(['version', 'severity', 'triagedSeverity', 'latestAppearanceId']);

  return kysely(tx)
    .with('changed', () => changed)
    .with('history', (db) =>
      insertFrom(tx, 'statusChanges', db.selectFrom('changed'), (row) => ({
        findingId: row.ref('findingId'),
        fromStatus: row.ref('from'),
        toStatus: row.ref('to'),
        retest: row.ref('retest'),
        note: row.ref('note'),
        acceptedUntil: row.ref('until'),
        triagedSeverity: sql<Severity | null>`CASE WHEN is_decision OR sets_expiry THEN triaged_severity END`,
        actorType: actor.type,
        actorId: actor.id ?? null,
        actorName: actor.name ?? null,
        createdAt: now,
      })),
    )
    .selectFrom('changed')
    .crossJoinLateral((row) => appearanceById(row.ref('changed.latestAppearanceId')).as('latest'))
    .select(['findingId', 'version', 'changed.severity', 'from', 'to', 'retest', 'isReview', 'wasAnnounced'])
    .select(named(briefOf(columnsOf('scanFindings', 'latest'))))
    .execute();
}

/** Tells the services that keep copies. */
export async function announceTriage(edit: Edit): Promise<void> {
  const { tx, context, target } = edit;
  await context.outbox.add(tx, target.accountId, events.openFindingsCounted, [await countOpenFindings(edit)]);
  await context.outbox.add(tx, target.accountId, events.snapshotChanged, [{ targetId: target.id }]);
}
