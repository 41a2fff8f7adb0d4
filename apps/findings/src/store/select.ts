// An appearance is a row of `scan_findings`, and a finding one of `target_findings`.
import { type FindingBrief, type ManualRetest, type MatchedOn, MAX_LISTED_IN_EVENT } from '@sortie/contracts';
import { type Expression, type Nullable, type SelectQueryBuilder, sql, type SqlBool } from 'kysely';
import { jsonBuildObject } from 'kysely/helpers/postgres';
import type { Tx } from '../context.js';
import type { Scan } from '../generated/client.js';
import { columnsOf, eb, type Fields, iso, kysely, type Row } from './sql.js';

export type Appearance = Fields<Row<'scanFindings'>>;
export type Finding = Fields<Row<'targetFindings'>>;
/** All null where the target has no finding for an appearance. */
export type MaybeFinding = Fields<Nullable<Row<'targetFindings'>>>;

const appearance = columnsOf('scanFindings', 'appearance');
const finding = columnsOf('targetFindings', 'finding');

export const APPEARANCES = eb.selectFrom('scanFindings').selectAll();
export const FINDINGS = eb.selectFrom('targetFindings').selectAll();

// These are joined laterally, with a limit, to force one index look-up for each row. Just after a large ingest the
// planner's statistics are stale, and left to itself it can compare every row with every other.

export const appearanceById = (id: Expression<string>) => APPEARANCES.where('id', '=', id).limit(1);

export const findingById = (id: Expression<string>) => FINDINGS.where('id', '=', id).limit(1);

const findingBy = (targetId: Expression<string> | string, fingerprint: Expression<string>) =>
  FINDINGS.where('targetId', '=', targetId).where('fingerprint', '=', fingerprint).limit(1);

/** A query on findings with their latest appearances, and the columns of both. */
export function withLatestAppearance<Tables, From extends keyof Tables, Given extends Row<'targetFindings'>>(
  tx: Tx,
  findings: SelectQueryBuilder<Tables, From, Given>,
) {
  const query = kysely(tx)
    .selectFrom(findings.as('finding'))
    .crossJoinLateral(appearanceById(finding.latestAppearanceId).as('appearance'));
  return { query, finding, appearance };
}

/** A query on appearances with their targets' findings, the same without that join, and the columns of both. */
export function withFinding<Tables, From extends keyof Tables, Given extends Row<'scanFindings'>>(
  tx: Tx,
  appearances: SelectQueryBuilder<Tables, From, Given>,
) {
  const fingerprint = eb.fn.coalesce(appearance.counterpart, appearance.fingerprint);
  const alone = kysely(tx).selectFrom(appearances.as('appearance'));
  const query = alone.leftJoinLateral(findingBy(appearance.targetId, fingerprint).as('finding'), (join) =>
    join.onTrue(),
  );
  return { query, alone, finding: finding as MaybeFinding, appearance };
}

export const appearancesIn = (scanId: string) => APPEARANCES.where('scanId', '=', scanId);

/** The appearances on which a scan gave a verdict. */
export const judgedIn = (scanId: string) =>
  eb
    .selectFrom('verdicts')
    .crossJoinLateral((row) => appearanceById(row.ref('appearanceId')).as('judged'))
    .selectAll('judged')
    .where('verdicts.scanId', '=', scanId);

/** Leaves out those that were triaged before any scan of theirs had settled. */
export const findingsOf = (targetId: string) =>
  FINDINGS.where('targetId', '=', targetId).where('appearanceCount', '>', 0);

/** The target's findings that a scan did not report. `EXCEPT` always hashes or sorts, however stale the statistics are. */
export function findingsAbsentFrom({ id, targetId }: Pick<Scan, 'id' | 'targetId'>) {
  const reported = appearancesIn(id)
    .clearSelect()
    .select(({ fn }) => fn.coalesce('counterpart', 'fingerprint').as('fingerprint'));
  return eb
    .selectFrom(findingsOf(targetId).clearSelect().select('fingerprint').except(reported).as('absent'))
    .crossJoinLateral((row) => findingBy(targetId, row.ref('absent.fingerprint')).as('found'))
    .selectAll('found');
}

/** The finding's id, once a scan that was no preview has settled with it. */
export const settledId = ({ id, appearanceCount }: MaybeFinding) =>
  sql<string | null>`CASE WHEN ${appearanceCount} > 0 THEN ${id} END`;

/** Where a finding may still be. A fix must be verified at them all. */
export const locationsOf = ({ locations }: MaybeFinding, latest: Pick<Appearance, 'locations'>) =>
  sql<string[]>`coalesce(nullif(${locations}, '{}'), ${latest.locations})`;

export function matchedOn({ identityVersion, tool, rule, location, method, parameter, anchor }: Appearance) {
  const parts = jsonBuildObject({ version: identityVersion, tool, rule, location, method, parameter });
  return sql<MatchedOn>`${parts}::jsonb || jsonb_strip_nulls(jsonb_build_object('anchor', ${anchor}))`;
}

/** The fields of a finding's events that its appearance gives. */
export const briefOf = ({
  tool,
  component,
  vulnerabilityIds,
  affectedVersions,
}: Appearance): Fields<FindingBrief> => ({
  tool,
  component,
  vulnerabilityIds: sql`${vulnerabilityIds}[1:${MAX_LISTED_IN_EVENT}]`,
  vulnerabilityIdCount: sql`cardinality(${vulnerabilityIds})`,
  affectedVersions: sql`${affectedVersions}[1:${MAX_LISTED_IN_EVENT}]`,
  affectedVersionCount: sql`cardinality(${affectedVersions})`,
});

/** The person's retest on which a finding is fixed, as of now or of a given time. Any later change of status ends it. */
export function manualRetestOf(findingId: Expression<string | null>, asOf?: Expression<Date>) {
  const { actorName, createdAt, note, retest, fromStatus, toStatus } = columnsOf('statusChanges');
  const record = jsonBuildObject({ by: actorName, at: iso(createdAt), note });
  return eb
    .selectFrom('statusChanges')
    .select(sql<ManualRetest | null>`CASE WHEN ${retest} = 'fixed' THEN ${record} END`.as('manualRetest'))
    .whereRef('findingId', '=', findingId)
    .where(sql<SqlBool>`(${retest} IS NOT NULL OR ${fromStatus} <> ${toStatus})`)
    .where(asOf ? eb(createdAt, '<=', asOf) : eb.lit(true))
    .orderBy('id', 'desc')
    .limit(1)
    .$asScalar();
}
