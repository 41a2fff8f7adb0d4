import { IMPORT_ENGINE, type InputOf, type internal, type SnapshotFinding } from '@sortie/contracts';
import { anyOf } from '@sortie/service-kit';
import { type Expression, expressionBuilder, sql } from 'kysely';
import { jsonBuildObject, jsonObjectFrom } from 'kysely/helpers/postgres';
import type { Tx } from '../context.js';
import type { DB, Scan, ScanFinding } from '../generated/tables.js';
import { analysesOf } from '../lifecycle/categories.js';
import { appearanceById } from '../store/select.js';
import { iso, kysely, named } from '../store/sql.js';

const MAX_LOCATION_LENGTH = 300;

const cut = (location: Expression<unknown>) => sql<string>`left(${location}, ${MAX_LOCATION_LENGTH})`;

type At = InputOf<typeof internal.readSnapshot>;

// The joins are lateral, with a limit, to force one index look-up for each row. Just after a large ingest the
// planner's statistics are stale, and left to itself it can compare every row with every other.

/** `latest` is a finding's latest appearance, `placed` the one that gives its order, and `file` an import. */
type Aliases = Record<'latest' | 'placed', ScanFinding> & { file: Scan };
const eb = expressionBuilder<DB & Aliases, 'targetFindings' | keyof Aliases>();

const appearances = eb
  .selectFrom('scanFindings as seen')
  .whereRef('seen.targetId', '=', 'targetFindings.targetId')
  .whereRef('seen.fingerprint', '=', 'targetFindings.fingerprint');

const appearancesUpTo = (scanNumber: number) =>
  appearances
    .crossJoinLateral((inner) =>
      inner.selectFrom('scans').selectAll().whereRef('scans.id', '=', 'seen.scanId').limit(1).as('seenIn'),
    )
    .where('seenIn.number', '<=', scanNumber);

const numberOf = (scanId: `${'latest' | 'placed'}.scanId` | `targetFindings.${'first' | 'last'}SeenScanId`) =>
  eb.selectFrom('scans').select('scans.number').whereRef('scans.id', '=', scanId).$asScalar().$notNull();

/** As text, which no index serves: the statistics take a new scan for empty, and each look-up would read all of it. */
const seenScanId = sql<string>`seen.scan_id::text`;

/** The finding's appearance in that scan, or else its latest. */
function appearanceIn(scanId?: string | null) {
  if (!scanId) return eb.ref('latest.id');
  const other = appearances
    .select('seen.id')
    .where('latest.scanId', '<>', scanId)
    .where(seenScanId, '=', scanId);
  return eb.fn.coalesce(other, 'latest.id');
}

/** What the scans up to `scanNumber` had shown of these findings. One that none had seen is left out. */
export async function readSightings(tx: Tx, ids: string[], at: At) {
  const { scanNumber, isPresent } = at;
  const { completed, orderingId, unfinishedIds } = await readDecidingScans(tx, at);

  // The finding's own answers stand unless a later scan gave them, which spares the search.
  const ownUnlessLater = <Value>(
    which: 'first' | 'last',
    own: Expression<Value>,
    search: Expression<unknown>,
  ) =>
    sql<Value>`CASE WHEN ${numberOf(`targetFindings.${which}SeenScanId`)} <= ${scanNumber} THEN ${own} ELSE ${search} END`;
  const seen = appearancesUpTo(scanNumber);
  const newest = seen.select('seen.id').where('seen.isOutdated', '=', false).orderBy('seenIn.number', 'desc');
  const oldest = seen.select('seen.createdAt').orderBy('seen.createdAt');
  const latestId = ownUnlessLater('last', eb.ref('targetFindings.latestAppearanceId'), newest.limit(1));
  const firstSeenAt = ownUnlessLater('first', eb.ref('targetFindings.firstSeenAt'), oldest.limit(1));

  const formerPlace = eb
    .selectFrom('formerPlaces')
    .select(['formerPlaces.position', 'movedAt'])
    .whereRef('appearanceId', '=', 'placed.id')
    .where(eb.lit(!isPresent))
    .where('untilNumber', '>=', scanNumber)
    .orderBy('untilNumber');
  const verdict = eb
    .selectFrom('verdicts')
    .select('change')
    .where(completed ? (own) => own('verdicts.scanId', '=', completed.id) : eb.lit(false))
    .where('appearanceId', '=', appearanceIn(completed?.id));
  const unfinishedNews = seen
    .innerJoin('verdicts', (join) =>
      join.onRef('verdicts.scanId', '=', 'seen.scanId').onRef('appearanceId', '=', 'seen.id'),
    )
    .select(['change', 'seenIn.number'])
    .where(unfinishedIds.length > 0 ? (own) => own(seenScanId, '=', anyOf(unfinishedIds)) : eb.lit(false))
    .where('change', 'in', ['new', 'regressed'])
    .orderBy('seenIn.number', 'desc');
  // The latest completed scan's verdict stands, unless a scan that did not complete has later or greater news.
  const change = sql<SnapshotFinding['change']>`CASE
    WHEN verdict.change IN ('new', 'regressed', 'verified_fixed') AND coalesce(news.number, 0) <= ${completed?.number ?? 0}
    THEN verdict.change ELSE coalesce(news.change, verdict.change)
  END`;
  // A finding in code has its line only among its locations.
  const shownLocation = sql`CASE WHEN latest.scope = 'code' THEN coalesce(latest.locations[1], latest.affected_url) ELSE latest.affected_url END`;

  return kysely(tx)
    .selectFrom('targetFindings')
    .crossJoinLateral(appearanceById(latestId).as('latest'))
    .crossJoinLateral(appearanceById(appearanceIn(orderingId)).as('placed'))
    .leftJoinLateral(formerPlace.limit(1).as('former'), (join) => join.onTrue())
    .leftJoinLateral(unfinishedNews.limit(1).as('news'), (join) => join.onTrue())
    .leftJoinLateral(verdict.limit(1).as('verdict'), (join) => join.onTrue())
    .select(['targetFindings.id', 'latest.id as appearanceId', 'latest.scanId as lastSeenScanId'])
    .select(['latest.title', 'latest.severity', 'latest.cvssScore', 'latest.cweId', 'latest.parameter'])
    .select((row) =>
      named({
        firstSeenAt: iso(firstSeenAt),
        lastSeenAt: iso(row.ref('latest.createdAt')),
        location: cut(shownLocation),
        route: sql<
          string | null
        >`CASE WHEN latest.scope <> 'code' THEN ${cut(row.ref('latest.location'))} END`,
        component: sql<SnapshotFinding['component']>`latest.component - 'purl'`,
        change,
        order: jsonBuildObject({
          isFromLatest: sql<boolean>`placed.scan_id IS NOT DISTINCT FROM ${orderingId}::uuid`,
          scanNumber: numberOf('placed.scanId'),
          position: row.fn.coalesce('former.position', 'placed.position'),
          movedAt: iso(row.fn.coalesce('former.movedAt', 'placed.updatedAt')),
        }),
      }),
    )
    .select(['firstSeenScanId', droppedAfterChangeId(scanNumber).as('droppedAfterChangeId')])
    .where('targetFindings.id', '=', anyOf(ids))
    .where('appearanceCount', '>', 0)
    .execute();
}

/**
 * Of a finding that was ever fixed: the last change of status before the last file of its analysis that left it out. A
 * repeat of an older file is no news, and what a runner has seen takes a runner to retest.
 */
function droppedAfterChangeId(scanNumber: number) {
  const fixes = eb
    .selectFrom('statusChanges')
    .whereRef('findingId', '=', 'targetFindings.id')
    .where('toStatus', '=', 'fixed');
  const earlierCopies = eb
    .selectFrom('scans as copy')
    .whereRef('copy.targetId', '=', 'file.targetId')
    .whereRef('copy.fileHash', '=', 'file.fileHash')
    .where('copy.number', '<', numberOf('latest.scanId'));
  const lastChangeId = eb
    .selectFrom('scans as file')
    .select('file.lastChangeId')
    .whereRef('file.targetId', '=', 'targetFindings.targetId')
    .where('file.number', '>', numberOf('latest.scanId'))
    .where('file.number', '<=', scanNumber)
    .where('latest.tool', '=', eb.fn.any('file.tools'))
    .where(
      sql<boolean>`(file.analyses = '{}' OR file.analyses && ${analysesOf(eb.ref('latest.tool'), eb.ref('latest.categories'))})`,
    )
    .where(eb.not(eb.exists(appearances.where(seenScanId, '=', sql<string>`file.id::text`))))
    .where(eb.not(eb.exists(earlierCopies)))
    .orderBy('file.number', 'desc')
    .limit(1);
  const byRunners = appearancesUpTo(scanNumber).where('seenIn.engine', '<>', IMPORT_ENGINE);
  return sql<bigint | null>`CASE WHEN EXISTS ${fixes} AND NOT EXISTS ${byRunners} THEN ${lastChangeId} END`;
}

/** The scans that decide how a target's findings read. */
function readDecidingScans(tx: Tx, { targetId, scanNumber, isPresent }: At) {
  const settled = eb
    .selectFrom('scans')
    .where('scans.targetId', '=', targetId)
    .where('scans.number', '<=', scanNumber)
    .orderBy('scans.number', 'desc');
  const completed = settled.where('scans.outcome', '=', 'completed').limit(1);
  // A retest is passed over unless somebody has set its order.
  const setsOrder = sql<boolean>`(NOT is_retest OR EXISTS (
    SELECT FROM former_places WHERE scan_id = scans.id AND (${isPresent} OR until_number < ${scanNumber})
  ))`;
  // No report's snapshot has told their news.
  const unfinished = settled
    .where('scans.outcome', '<>', 'completed')
    .where('scans.number', '>', sql<number>`coalesce(${completed.select('scans.number').offset(1)}, 0)`);
  return kysely(tx)
    .selectNoFrom([
      jsonObjectFrom(completed.select(['scans.id', 'scans.number'])).as('completed'),
      completed.select('scans.id').where(setsOrder).as('orderingId'),
      sql<string[]>`to_json(ARRAY${unfinished.select('scans.id')})`.as('unfinishedIds'),
    ])
    .executeTakeFirstOrThrow();
}
