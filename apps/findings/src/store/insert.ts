import { anyOf } from '@sortie/service-kit';
import { type Expression, sql } from 'kysely';
import type { Tx } from '../context.js';
import type { Presence, Scan } from '../generated/client.js';
import { dueAfter } from '../triage/due-days.js';
import { type FindingBatch, toBatch } from './batch.js';
import { LIST_LIMITS, type ListColumn, RESULT_COLUMNS } from './columns.js';
import { type Cut, cutLists, longLists } from './cut-lists.js';
import { MAX_HISTORIES, type mergedColumns } from './merge.js';
import { columnsOf, eb, insertFrom, kysely, type Row, takeWhen, unionOf } from './sql.js';
import { isFixedInFile } from './status.js';
import type { MergedFinding } from './to-finding.js';

const stored = columnsOf('scanFindings');
const incoming = columnsOf('scanFindings', 'excluded');

/** As `toList`. */
const merged = (list: ListColumn) =>
  sql<never>`(${unionOf(stored[list], incoming[list])})[1:${LIST_LIMITS[list] + 1}]`;

const HAS_NEWER_VERSION = sql<boolean>`${incoming.versionKey} > coalesce(${stored.versionKey}, '') COLLATE "C"`;

const FIRST_HISTORIES = `$[0 to ${MAX_HISTORIES - 1}]`;

/** What `mergeFindings` does within a batch, for a finding that an earlier batch stored. */
const MERGE = {
  ...takeWhen(eb(incoming.severity, '<', stored.severity), RESULT_COLUMNS, { stored, incoming }),
  ...({
    createdAt: stored.createdAt,
    login: sql<never>`CASE WHEN ${stored.login} = '' THEN ${incoming.login} ELSE ${stored.login} END`,
    locations: merged('locations'),
    vulnerabilityIds: merged('vulnerabilityIds'),
    affectedVersions: merged('affectedVersions'),
    categories: merged('categories'),
    ...takeWhen(HAS_NEWER_VERSION, ['component', 'versionKey'], { stored, incoming }),
    formerIdentity: sql<never>`CASE
      WHEN ${stored.formerIdentity} <> ${incoming.formerIdentity} THEN ${stored.formerIdentity} || '{"isOneOfSeveral": true}'
      ELSE coalesce(${stored.formerIdentity}, ${incoming.formerIdentity})
    END`,
    fileTriage: sql<never>`
      CASE WHEN ${stored.fileTriage}->'status' = ${incoming.fileTriage}->'status' THEN ${stored.fileTriage} END`,
    fileHistory: sql<never>`coalesce(
      jsonb_path_query_array(${stored.fileHistory} || ${incoming.fileHistory}, ${FIRST_HISTORIES}::jsonpath),
      ${stored.fileHistory}, ${incoming.fileHistory}
    )`,
  } satisfies Record<keyof ReturnType<typeof mergedColumns>, unknown>),
};

/** Adds merged findings to those of the scan's earlier batches. The scan must be locked, and read since its last batch. */
export async function storeFindings(tx: Tx, scan: Scan, findings: MergedFinding[]): Promise<void> {
  if (findings.length === 0) return;
  await storeBatch(tx, scan, toBatch(findings, await findStored(tx, scan, findings), scan.findingCount));
}

/** In three statements at most, however many findings it has. Gives the lists that it had to cut. */
export async function storeBatch(tx: Tx, scan: Scan, batch: FindingBatch): Promise<Cut[]> {
  const { rows, newCount, hasRepeats, hasLongList } = batch;
  const json = sql`convert_from(${rows}, 'UTF8')::json`;
  const given = sql<Row<'scanFindings'>>`json_populate_recordset(NULL::scan_findings, ${json})`;
  const insert = insertFrom(tx, 'scanFindings', eb.selectFrom(given.as('given')), (row) => ({
    ...columnsOf('scanFindings', 'given'),
    id: idFor(row.ref('createdAt')),
    scanId: scan.id,
    targetId: scan.targetId,
    updatedAt: row.ref('createdAt'),
    isOutdated: false,
  }));
  const identity = ['targetId', 'fingerprint', 'scanId'] as const;
  const upsert = hasRepeats ? insert.onConflict((on) => on.columns(identity).doUpdateSet(MERGE)) : insert;
  await tx.scan.updateMany({ where: { id: scan.id }, data: { findingCount: { increment: newCount } } });
  if (hasRepeats || hasLongList)
    return cutLists(tx, await upsert.returning(['id', longLists.as('lists')]).execute());
  await upsert.execute();
  return [];
}

/** A UUIDv7 with the time of the sighting, since lists are sorted by it. */
export const idFor = (time: Expression<Date>) => sql<string>`uuid_v7(${time})`;

async function findStored(tx: Tx, scan: Scan, findings: MergedFinding[]): Promise<Set<string>> {
  if (scan.findingCount === 0) return new Set();
  const given = sql<{ given: string }>`unnest(${findings.map(({ fingerprint }) => fingerprint)}::text[])`;
  const match = eb
    .selectFrom('scanFindings')
    .select('fingerprint')
    .where(sql<boolean>`(target_id, fingerprint, scan_id) = (${scan.targetId}, given, ${scan.id})`);
  const rows = await kysely(tx)
    .selectFrom(given.as('given'))
    .crossJoinLateral(match.limit(1).as('stored'))
    .select('fingerprint')
    .execute();
  return new Set(rows.map(({ fingerprint }) => fingerprint));
}

/**
 * Makes a target's findings from all of a scan's, which is their first appearance, or from some that are triaged before
 * they have appeared. The caller says what a conflict does.
 */
export function insertTargetFindings(tx: Tx, scan: Scan, triagedIds?: string[]) {
  const { id, fingerprint, severity, login, createdAt, vulnerabilityIds, categories } = stored;
  const all = eb.selectFrom('scanFindings').where('scanId', '=', scan.id);
  const appearances = triagedIds
    ? all.where('id', '=', anyOf(triagedIds)).where('counterpart', 'is', null)
    : all;
  return insertFrom(tx, 'targetFindings', appearances, () => ({
    id: idFor(createdAt),
    accountId: scan.accountId,
    targetId: scan.targetId,
    fingerprint,
    appearanceCount: triagedIds ? 0 : 1,
    latestAppearanceId: id,
    severity,
    vulnerabilityIds,
    categories,
    engine: scan.engine,
    login: sql<string | null>`nullif(coalesce(${login}, ${scan.login}), '')`,
    firstSeenScanId: scan.id,
    firstSeenAt: createdAt,
    lastSeenScanId: scan.id,
    lastSeenAt: createdAt,
    updatedAt: createdAt,
    presence: sql<Presence>`CASE WHEN ${isFixedInFile(stored)} THEN 'not_retested' ELSE 'present' END::presence`,
    dueAt: dueAfter(createdAt, severity, scan.accountId),
  }));
}
