import type { FindingFilters } from '@sortie/contracts';
import { foldName, isId, toVulnerabilityIds } from '@sortie/domain';
import { anyOf, escapeLike } from '@sortie/service-kit';
import { type Expression, sql } from 'kysely';
import { isKnownExploited } from '../advisories/risk.js';
import type { Tx } from '../context.js';
import type { Owner } from '../ownership.js';
import { appearanceById, type Finding } from '../store/select.js';
import { allOf, columnsOf, eb, kysely } from '../store/sql.js';
import { isOverdue, isPastDue } from '../store/status.js';

const finding = columnsOf('targetFindings');
const latest = columnsOf('scanFindings');

export function matchingFindings(tx: Tx, owner: Owner, filters: FindingFilters, now: Date) {
  const { overdue, q, vulnerabilityId, knownExploited, includeArchived } = filters;
  const matches = allOf(
    isInState(finding, owner, filters),
    !includeArchived && eb(finding.archivedAt, 'is', null),
    overdue !== undefined && (overdue ? isPastDue(finding, now) : eb.not(isOverdue(finding, now))),
    q && isId(q) && eb(finding.id, '=', q),
    vulnerabilityId && hasAnyId(vulnerabilityId),
    knownExploited !== undefined && eb(isKnownExploited(finding), '=', knownExploited),
    isWordedSo(filters),
  );
  return kysely(tx).selectFrom('targetFindings').where('appearanceCount', '>', 0).where(matches);
}

/** Whether `matchingTallies` can count what passes these filters. */
export const areTallied = ({
  overdue,
  q,
  tool,
  vulnerabilityId,
  component,
  ecosystem,
  knownExploited,
}: FindingFilters): boolean =>
  knownExploited === undefined && ![overdue, q, tool, vulnerabilityId, component, ecosystem].some(Boolean);

/** The tallies of the states that pass the filters. */
export function matchingTallies(owner: Owner, filters: FindingFilters) {
  const tally = columnsOf('findingTallies');
  const matches = allOf(
    isInState(tally, owner, filters),
    !filters.includeArchived && eb.not(tally.isArchived),
  );
  return eb.selectFrom('findingTallies').where('count', '>', 0).where(matches);
}

const isInState = (
  row: Pick<Finding, 'accountId' | 'targetId' | 'severity' | 'userStatus' | 'presence' | 'needsReview'>,
  { accountId, targetId }: Owner,
  { severity, userStatus, status, presence, needsReview }: FindingFilters,
) =>
  allOf(
    accountId && eb(row.accountId, '=', accountId),
    targetId && eb(row.targetId, '=', targetId),
    severity && eb(row.severity, '=', anyOf(severity)),
    ...[userStatus, status].map((given) => given && eb(row.userStatus, '=', anyOf(given))),
    presence && eb(row.presence, '=', anyOf(presence)),
    needsReview !== undefined && eb(row.needsReview, '=', needsReview),
  );

const PACKAGE_NAME = sql<string>`${latest.component}->>'name'`;
/** Some tools put a Maven package's group before its name, and others do not. */
const NAME_WITHOUT_GROUP = sql<string>`regexp_replace(${PACKAGE_NAME}, '^.*:', '')`;

/** What only its latest appearance can answer. */
function isWordedSo({ q, tool, component, ecosystem }: FindingFilters) {
  const words = q && !isId(q) ? q : undefined;
  if (!words && !tool && !component && !ecosystem) return undefined;
  const matches = allOf(
    words && hasWords(words),
    tool && eb(latest.tool, '=', anyOf(tool.map(foldName))),
    component && eb.or([isAnyOf(PACKAGE_NAME, component), isAnyOf(NAME_WITHOUT_GROUP, component)]),
    ecosystem && isAnyOf(sql`${latest.component}->>'ecosystem'`, ecosystem),
  );
  return appearanceById(finding.latestAppearanceId).clearSelect().select(matches.as('matches')).$asScalar();
}

const isAnyOf = (name: Expression<string>, names: string[]) =>
  eb(sql`lower(${name})`, '=', anyOf(names.map((each) => each.toLowerCase())));

/** With fewer digits, it is only the start of one. */
const WHOLE_CVE = /^CVE-\d{4}-\d{4,}$/i;

function hasWords(text: string) {
  const words = text.split(/\s+/);
  // Otherwise CVE-2021-4422 would find CVE-2021-44228.
  const cves = words.filter((word) => WHOLE_CVE.test(word)).map((cve) => `${cve}(?![0-9])`);
  const patterns = words.map((word) => `%${escapeLike(word)}%`);
  const { title, affectedUrl, parameter, tool, rule, cweId, vulnerabilityIds, affectedVersions, component } =
    latest;
  const searched = sql.join([
    ...[title, affectedUrl, parameter, tool, rule, cweId],
    sql`array_to_string(${vulnerabilityIds} || ${affectedVersions}, ' ')`,
    sql`concat(${component}->>'name', '@' || (${component}->>'version'), ' ', ${component}->>'purl')`,
  ]);
  const all = sql`concat_ws(' ', ${searched})`;
  return allOf(
    sql<boolean>`${all} ILIKE ALL (${patterns}::text[])`,
    cves.length > 0 && sql<boolean>`${all} ~* ALL (${cves}::text[])`,
  );
}

/** Most ids are in upper case, however they were typed. */
const hasAnyId = (ids: string[]) =>
  sql<boolean>`${finding.vulnerabilityIds} <> '{}'
    AND ${finding.vulnerabilityIds} && ${toVulnerabilityIds([...ids, ...ids.map((id) => id.toUpperCase())])}::text[]`;
