// Most results are the finding that has their fingerprint, as it was. Only the groups in which that may not hold are read.
import { MASKED_SECRET_ANCHOR } from '@sortie/domain';
import { anyOf } from '@sortie/service-kit';
import { type Expression, sql } from 'kysely';
import type { Tx } from '../context.js';
import type { Scan } from '../generated/client.js';
import { hasTrackerIds, idsInFile } from '../imports/tracker-ids.js';
import {
  type Appearance,
  appearanceById,
  appearancesIn,
  FINDINGS,
  findingsAbsentFrom,
  withFinding,
  withLatestAppearance,
} from '../store/select.js';
import { allOf, columnsOf, eb, kysely, named } from '../store/sql.js';
import type { Known, Result } from './types.js';

/** Enough for a message's first lines, and for the name of a resource. */
const TEXT_LENGTH = 500;

/** A file goes by its name alone, since its folders may be another checkout's. */
const groupKey = (tool: Expression<unknown>, subject: Expression<unknown>, location: Expression<unknown>) =>
  sql<string>`md5(concat_ws(' ', ${tool}, ${subject}, regexp_replace(${location}, '^.*/', '')))`;

/** Whatever may be one finding has the same. */
const groupOf = ({ tool, rule, anchor, component, location }: Appearance) =>
  groupKey(tool, sql`CASE WHEN ${component} IS NULL THEN ${rule} ELSE ${anchor} END`, location);

const formerGroupOf = ({ formerIdentity: former }: Appearance) =>
  groupKey(sql`${former}->>'tool'`, sql`${former}->>'rule'`, sql`${former}->>'location'`);

const messageOf = ({ description }: Appearance) =>
  sql<string>`split_part(left(${description}, ${TEXT_LENGTH}), E'\n\n', 1)`;

/** Code that is no package's. */
const isSource = ({ scope, component }: Appearance) =>
  sql<boolean>`(${scope} = 'code' AND ${component} IS NULL)`;

/** Holds for all that `goesByText` does. */
const mayGoByText = (appearance: Appearance, isFile: boolean) =>
  sql<boolean>`(${isSource(appearance)} AND (${isFile} OR starts_with(${appearance.anchor}, ${MASKED_SECRET_ANCHOR})))`;

/** A page's identity is all that there is to go by. */
const mayDiffer = (appearance: Appearance, isFile: boolean) =>
  sql<boolean>`(${appearance.component} IS NOT NULL OR ${appearance.formerIdentity} IS NOT NULL OR ${mayGoByText(appearance, isFile)})`;

function described(appearance: Appearance) {
  const { tool, rule, location, method, parameter, anchor, line, vulnerabilityIds, evidence } = appearance;
  const ofSource = <Value>(value: Expression<Value>) =>
    sql<Value>`CASE WHEN ${isSource(appearance)} THEN ${value} END`;
  return {
    ...{ tool, rule, location, method, parameter, anchor, line, vulnerabilityIds },
    isCode: sql<boolean>`${appearance.scope} = 'code'`,
    packageName: sql<string | null>`${appearance.component}->>'name'`,
    message: messageOf(appearance),
    snippet: sql<string>`coalesce(${ofSource(sql`left(${evidence}, ${TEXT_LENGTH})`)}, '')`,
    snippetHash: ofSource(
      sql<string | null>`md5(nullif(trim(regexp_replace(${evidence}, '\\s+', ' ', 'g')), ''))`,
    ),
  };
}

/** The groups with a result that is new or has changed, or with code that has gone and may have left its rank to a twin. */
async function findUnsettledGroups(tx: Tx, scan: Scan, isFile: boolean): Promise<string[]> {
  const { query, finding, appearance } = withFinding(tx, appearancesIn(scan.id));
  const latest = columnsOf('scanFindings');
  const essenceOf = (each: Appearance) => sql`
    ${each.tool}, ${each.rule}, ${each.location}, ${each.anchor},
    CASE WHEN split_part(${each.anchor}, '#', 1) = ${MASKED_SECRET_ANCHOR} THEN ${each.line} END,
    CASE WHEN ${isSource(each)} THEN ${each.evidence} || ${messageOf(each)} END`;
  const isSame = appearanceById(finding.latestAppearanceId as Expression<string>)
    .clearSelect()
    .select(
      sql<boolean>`(${essenceOf(latest)}) IS NOT DISTINCT FROM (${essenceOf(appearance)})`.as('isSame'),
    );
  const groups = sql<string>`unnest(CASE WHEN ${appearance.formerIdentity} IS NULL
    THEN ARRAY[${groupOf(appearance)}] ELSE ARRAY[${groupOf(appearance)}, ${formerGroupOf(appearance)}] END)`;
  const changed = query
    .select(groups.as('key'))
    .where(eb.exists(FINDINGS.where('targetId', '=', scan.targetId)))
    .where(mayDiffer(appearance, isFile))
    .where(sql<boolean>`(${finding.presence} = 'present' AND ${isSame}) IS NOT TRUE`);
  // An engine's secret that takes the rank of one that has gone is on another line, and so has changed.
  if (!isFile) return (await changed.distinct().execute()).map(({ key }) => key);

  const absent = withLatestAppearance(tx, findingsAbsentFrom(scan));
  const gone = absent.query
    .select(groupOf(absent.appearance).as('key'))
    .where(allOf(eb(absent.finding.presence, '=', 'present'), isSource(absent.appearance)));
  return (await changed.union(gone).execute()).map(({ key }) => key);
}

export async function loadUnsettled(
  tx: Tx,
  scan: Scan,
  isFile: boolean,
): Promise<{ results: Result[]; known: Known[] }> {
  const keys = await findUnsettledGroups(tx, scan, isFile);
  const isFromTracker = isFile && (await hasTrackedResults(tx, scan));
  const known = keys.length > 0 || isFromTracker ? await loadKnown(tx, scan, keys, isFromTracker) : [];
  return { known, results: known.length > 0 ? await loadResults(tx, scan, known) : [] };
}

async function hasTrackedResults(tx: Tx, scan: Scan): Promise<boolean> {
  const results = kysely(tx).selectFrom('scanFindings').select('id').where('scanId', '=', scan.id);
  const first = await results
    .where(hasTrackerIds(columnsOf('scanFindings')))
    .limit(1)
    .executeTakeFirst();
  return first !== undefined;
}

/** A tracker's id may lead to a finding in any group. */
function loadKnown(tx: Tx, scan: Scan, keys: string[], isFromTracker: boolean) {
  const { query, finding, appearance } = withLatestAppearance(
    tx,
    FINDINGS.where('targetId', '=', scan.targetId),
  );
  const { id, fingerprint, userStatus, categories, trackerIds } = finding;
  const isPresent = sql<boolean>`${finding.presence} = 'present' AND ${finding.appearanceCount} > 0`;
  return query
    .select(
      named({ ...described(appearance), id, fingerprint, userStatus, categories, trackerIds, isPresent }),
    )
    .select(groupOf(appearance).as('key'))
    .where(
      eb.or([
        eb(groupOf(appearance), '=', anyOf(keys)),
        sql<boolean>`(${isFromTracker} AND ${trackerIds} <> '{}')`,
      ]),
    )
    .orderBy(finding.lastSeenAt, 'desc')
    .execute();
}

/** Those that might be one of these findings. */
function loadResults(tx: Tx, scan: Scan, known: (Known & { key: string })[]) {
  const appearance = columnsOf('scanFindings');
  const { id, fingerprint, categories, formerIdentity } = appearance;
  const keys = anyOf([...new Set(known.map(({ key }) => key))]);
  const isRelated = eb.or([
    eb(groupOf(appearance), '=', keys),
    allOf(eb(formerIdentity, 'is not', null), eb(formerGroupOf(appearance), '=', keys)),
    eb(fingerprint, '=', anyOf(known.map((each) => each.fingerprint))),
    hasTrackerIds(appearance),
  ]);
  return kysely(tx)
    .selectFrom('scanFindings')
    .select(named({ ...described(appearance), id, fingerprint, categories, formerIdentity }))
    .select([
      idsInFile(appearance, 'trackerIds').as('trackerIds'),
      idsInFile(appearance, 'joinedIds').as('joinedIds'),
    ])
    .where('scanId', '=', scan.id)
    .where(isRelated)
    .orderBy('position')
    .execute();
}

/** Every file in which the scan found something. */
export async function loadPaths(tx: Tx, scan: Scan): Promise<Set<string>> {
  const paths = kysely(tx).selectFrom('scanFindings').select('location').distinct();
  const rows = await paths.where('scanId', '=', scan.id).where('scope', '=', 'code').execute();
  return new Set(rows.map(({ location }) => location));
}
