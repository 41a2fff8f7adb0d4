import { IMPORT_ENGINE } from '@sortie/contracts';
import { anyOf } from '@sortie/service-kit';
import { expressionBuilder, sql } from 'kysely';
import type { Tx } from '../context.js';
import type { DB, Scan, ScanFinding } from '../generated/tables.js';
import { appearanceById } from '../store/select.js';
import { kysely } from '../store/sql.js';

const MAX_LOCATION_LENGTH = 300;

interface At {
  targetId: string;
  scanNumber: number;
  isPresent: boolean;
}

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
function appearanceIn(scanId: string | undefined) {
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
  const latestId = eb
    .case()
    .when(numberOf('targetFindings.lastSeenScanId'), '<=', scanNumber)
    .then(eb.ref('targetFindings.latestAppearanceId'))
    .else(
      appearancesUpTo(scanNumber)
        .select('seen.id')
        .where('seen.isOutdated', '=', false)
        .orderBy('seenIn.number', 'desc')
        .limit(1)
        .$asScalar(),
    )
    .end();
  const firstSeenAt = eb
    .case()
    .when(numberOf('targetFindings.firstSeenScanId'), '<=', scanNumber)
    .then(eb.ref('targetFindings.firstSeenAt'))
    .else(appearancesUpTo(scanNumber).select('seen.createdAt').orderBy('seen.createdAt').limit(1).$asScalar())
    .end();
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
  const unfinishedNews = appearancesUpTo(scanNumber)
    .innerJoin('verdicts', (join) =>
      join.onRef('verdicts.scanId', '=', 'seen.scanId').onRef('appearanceId', '=', 'seen.id'),
    )
    .select(['change', 'seenIn.number'])
    .where(unfinishedIds.length > 0 ? (own) => own(seenScanId, '=', anyOf(unfinishedIds)) : eb.lit(false))
    .where('change', 'in', ['new', 'regressed'])
    .orderBy('seenIn.number', 'desc');
  // A finding in code has its line only among its locations.
  const shownLocation = sql`CASE WHEN latest.scope = 'code' THEN coalesce(latest.locations[1], latest.affected_url) ELSE latest.affected_url END`;

  const rows = await kysely(tx)
    .selectFrom('targetFindings')
    .crossJoinLateral(appearanceById(latestId).as('latest'))
    .crossJoinLateral(appearanceById(appearanceIn(orderingId)).as('placed'))
    .leftJoinLateral(formerPlace.limit(1).as('former'), (join) => join.onTrue())
    .leftJoinLateral(unfinishedNews.limit(1).as('news'), (join) => join.onTrue())
    .select(['targetFindings.id', 'firstSeenScanId', firstSeenAt.as('firstSeenAt')])
    .select(['latest.title', 'latest.severity', 'latest.cvssScore', 'latest.cweId', 'latest.parameter'])
    .select([
      'latest.id as appearanceId',
      'latest.createdAt as lastSeenAt',
      'latest.scanId as lastSeenScanId',
    ])
    .select(['placed.scanId as placedIn', 'news.change as news', 'news.number as newsNumber'])
    .select((eb) => [
      eb.fn<string>('left', [shownLocation, eb.val(MAX_LOCATION_LENGTH)]).as('location'),
      eb
        .case()
        .when('latest.scope', '<>', 'code')
        .then(eb.fn<string>('left', ['latest.location', eb.val(MAX_LOCATION_LENGTH)]))
        .end()
        .as('route'),
      numberOf('placed.scanId').as('placedNumber'),
      eb.fn.coalesce('former.position', 'placed.position').as('position'),
      eb.fn.coalesce('former.movedAt', 'placed.updatedAt').as('movedAt'),
      verdict.as('verdict'),
      droppedAfterChangeId(scanNumber).as('droppedAfterChangeId'),
    ])
    .where('targetFindings.id', '=', anyOf(ids))
    .where('appearanceCount', '>', 0)
    .execute();

  return rows.map(
    ({
      placedIn,
      placedNumber,
      position,
      movedAt,
      verdict,
      news,
      newsNumber,
      firstSeenScanId,
      droppedAfterChangeId,
      ...row
    }) => {
      // The latest completed scan's verdict stands, unless a scan that did not complete has later or greater news.
      const isVerdictNews = verdict !== null && verdict !== 'still_present' && verdict !== 'not_retested';
      const isOvertaken = !isVerdictNews || (newsNumber ?? 0) > (completed?.number ?? 0);
      const finding = Object.assign(row as Omit<typeof row, 'firstSeenAt' | 'lastSeenAt'>, {
        firstSeenAt: row.firstSeenAt.toISOString(),
        lastSeenAt: row.lastSeenAt.toISOString(),
        change: isOvertaken ? (news ?? verdict) : verdict,
        order: {
          isFromLatest: placedIn === orderingId,
          scanNumber: placedNumber,
          position,
          movedAt: movedAt.toISOString(),
        },
      });
      return { finding, firstSeenScanId, droppedAfterChangeId };
    },
  );
}

/**
 * Of a finding that was ever fixed: the last change of status before the last file of its tool that left it out. A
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
    .where(eb.not(eb.exists(appearances.where(seenScanId, '=', sql<string>`file.id::text`))))
    .where(eb.not(eb.exists(earlierCopies)))
    .orderBy('file.number', 'desc')
    .limit(1);
  const byRunners = appearancesUpTo(scanNumber).where('seenIn.engine', '<>', IMPORT_ENGINE);
  return eb
    .case()
    .when(eb.and([eb.exists(fixes), eb.not(eb.exists(byRunners))]))
    .then(lastChangeId.$asScalar())
    .end();
}

/** The scans that decide how a target's findings read. */
async function readDecidingScans(tx: Tx, { targetId, scanNumber, isPresent }: At) {
  const settled = kysely(tx)
    .selectFrom('scans')
    .select(['id', 'number'])
    .where('targetId', '=', targetId)
    .where('number', '<=', scanNumber)
    .orderBy('number', 'desc');
  const completedScans = settled.where('outcome', '=', 'completed');
  const [completed, previous] = await completedScans.limit(2).execute();
  // A retest is passed over unless somebody has set its order.
  const ordering = await completedScans
    .where((eb) => {
      const moves = eb.selectFrom('formerPlaces').whereRef('scanId', '=', 'scans.id');
      return eb.or([
        eb.not(eb.ref('isRetest')),
        eb.exists(isPresent ? moves : moves.where('untilNumber', '<', scanNumber)),
      ]);
    })
    .limit(1)
    .executeTakeFirst();
  // No report's snapshot has told their news.
  const unfinished = await settled
    .where('outcome', '<>', 'completed')
    .where('number', '>', previous?.number ?? 0)
    .execute();
  return { completed, orderingId: ordering?.id, unfinishedIds: unfinished.map(({ id }) => id) };
}
