import { events } from '@sortie/contracts';
import { sql } from 'kysely';
import { jsonBuildObject } from 'kysely/helpers/postgres';
import type { Context } from '../context.js';
import { announceChanges, insertKevChanges } from '../feed/record-changes.js';
import { beginEdit, type Edit } from '../store/edit.js';
import { idFor } from '../store/insert.js';
import { appearanceById, briefOf } from '../store/select.js';
import { allowGinIndexes, columnsOf, eb, kysely, named, type Row } from '../store/sql.js';
import { exploitedIdsOf, isKnownExploited } from './risk.js';

const stored = columnsOf('targetFindings');

const IS_OPEN_AND_UNTOLD = sql<boolean>`
  ${stored.doneAt} IS NULL AND ${stored.appearanceCount} > 0 AND ${stored.kevAnnouncedAt} IS NULL`;

/** Tells of the target's open findings that are in KEV, each once. Call it after the transaction's other alerts. */
export async function announceKev(edit: Edit): Promise<void> {
  const { tx, context, target } = edit;
  const now = context.clock.now();
  const event = events.findingKnownExploited;

  const marked = kysely(tx)
    .updateTable('targetFindings')
    .set({ kevAnnouncedAt: now, version: eb(stored.version, '+', 1) })
    // With no catalogue, no finding is read.
    .where(sql<boolean>`EXISTS (SELECT FROM kev_entries)`)
    .where('targetId', '=', target.id)
    .where(IS_OPEN_AND_UNTOLD)
    .where(isKnownExploited(stored))
    .returningAll();

  const entered = sql<Row<'targetFindings'>>`entered`;
  const finding = columnsOf('targetFindings', 'finding');
  const latest = columnsOf('scanFindings', 'latest');
  const data = jsonBuildObject({
    findingId: finding.id,
    targetId: finding.targetId,
    scanId: finding.lastSeenScanId,
    version: finding.version,
    severity: finding.severity,
    title: latest.title,
    ...briefOf(latest),
    knownExploitedIds: exploitedIdsOf(finding),
  });
  const selected = eb
    .selectFrom(entered.as('finding'))
    .crossJoinLateral(appearanceById(finding.latestAppearanceId).as('latest'))
    .select(named({ id: idFor(eb.val(now)), type: sql<string>`${event.type}::text`, data }))
    .orderBy(finding.severity);

  const queries = kysely(tx)
    .with('entered', () => marked)
    .with('recorded', () => insertKevChanges(edit, entered))
    .with('selected', () => selected);
  if ((await context.outbox.addSelected(queries, target.accountId, [event])) > 0) await announceChanges(edit);
}

/**
 * The same for every target, each in a transaction of its own. It follows a new catalogue, and runs hourly for what a
 * crash left untold, or a scan that settled at the same moment.
 */
export async function announceKevEverywhere(context: Context): Promise<void> {
  const { db } = context;
  const targets = await db.$transaction(async (tx) => {
    await allowGinIndexes(tx);
    return kysely(tx)
      .selectFrom(['kevEntries', 'targetFindings'])
      .select(['accountId', 'targetId'])
      .distinct()
      .where(sql<boolean>`vulnerability_ids <> '{}' AND vulnerability_ids @> ARRAY[cve]`)
      .where(IS_OPEN_AND_UNTOLD)
      .execute();
  });

  for (const target of targets)
    await db.$transaction(async (tx) =>
      announceKev(await beginEdit(tx, context, target, { type: 'system' })),
    );
}
