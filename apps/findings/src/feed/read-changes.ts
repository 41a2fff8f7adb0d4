import { internal } from '@sortie/contracts';
import { anyOf } from '@sortie/service-kit';
import { sql } from 'kysely';
import { riskOf } from '../advisories/risk.js';
import { operation } from '../context.js';
import { countBySeverity } from '../store/counts.js';
import {
  appearanceById,
  APPEARANCES,
  manualRetestOf,
  withFinding,
  withLatestAppearance,
} from '../store/select.js';
import { columnsOf, eb, fieldsOf, idsInOrder, kysely, named } from '../store/sql.js';

/** One transaction's changes, whole, so that the reader can tell the worst of a scan's from the rest. */
export const readNextChanges = operation(
  internal.readNextChanges,
  async ({ input: { targetId, afterVersion, since } }, { db }) => {
    const first = await db.findingChange.findFirst({
      where: { targetId, targetVersion: { gt: afterVersion }, createdAt: { gte: since } },
      orderBy: { targetVersion: 'asc' },
    });
    if (!first) return null;

    const changes = await kysely(db)
      .selectFrom('findingChanges as entry')
      .crossJoinLateral((row) => appearanceById(row.ref('entry.appearanceId')).as('appearance'))
      .select([
        'findingId',
        'appearanceId',
        'version',
        'entry.severity',
        'userStatus',
        'change',
        'hasEnteredKev',
      ])
      .select((row) => {
        const retest = manualRetestOf(row.ref('entry.findingId'), row.ref('entry.createdAt'));
        return named({
          scanId: row.fn.coalesce('entry.scanId', 'appearance.scanId'),
          manualRetest: row.case().when('change', '=', 'closed').then(retest).end(),
        });
      })
      .where((row) => row.and({ 'entry.targetId': targetId, targetVersion: first.targetVersion }))
      .orderBy(sql`entry.severity, cvss_score DESC NULLS LAST, position, finding_id`)
      .execute();

    const scan = first.scanId === null ? null : await db.scan.findUnique({ where: { id: first.scanId } });
    return {
      version: first.targetVersion,
      changedAt: first.createdAt.toISOString(),
      scan: scan?.outcome
        ? { id: scan.id, outcome: scan.outcome, findingsCount: await countBySeverity(db, scan.id) }
        : null,
      changes,
    };
  },
);

export const readWriteUps = operation(internal.readWriteUps, ({ input }, { db }) =>
  kysely(db)
    .selectFrom(idsInOrder(input.appearanceIds))
    .innerJoin('scanFindings', 'id', 'givenId')
    .select(
      fieldsOf(internal.readWriteUps.output.element, {
        ...columnsOf('scanFindings'),
        ...riskOf(columnsOf('scanFindings')),
      }),
    )
    .orderBy('givenOrder')
    .execute(),
);

export const referToFindings = operation(
  internal.referToFindings,
  ({ input: { accountId, ids } }, { db }) => {
    const perScan = withFinding(db, APPEARANCES.where('id', '=', anyOf(ids)));
    const given = perScan.query
      .select(named({ givenId: perScan.appearance.id, findingId: perScan.finding.id }))
      .union(eb.selectFrom(idsInOrder(ids)).select(['givenId', 'givenId as findingId']));
    const own = eb
      .selectFrom('targetFindings')
      .selectAll('targetFindings')
      .where('accountId', '=', accountId)
      .where('appearanceCount', '>', 0);
    const meant = own.innerJoin(given.as('given'), 'findingId', 'id').select('givenId');
    const { query, finding, appearance } = withLatestAppearance(db, meant);
    const { id, targetId, version, severity, userStatus } = finding;
    return query
      .select('givenId')
      .select(named({ findingId: id, targetId, version, severity, userStatus }))
      .select(named({ appearanceId: appearance.id, scanId: appearance.scanId }))
      .orderBy(sql`${severity}, ${appearance.cvssScore} DESC NULLS LAST, ${id}`)
      .execute();
  },
);
