import type { FindingFilters } from '@sortie/contracts';
import { isId } from '@sortie/domain';
import { Prisma } from '../generated/client.js';
import { isPastDue, isOverdue } from './target-finding.js';

/** A target alone is for a caller who has checked whose it is. */
export type Owner = { accountId: string; targetId?: string } | { accountId?: undefined; targetId: string };

const allOf = (conditions: (Prisma.Sql | false | '' | undefined)[]): Prisma.Sql =>
  Prisma.join(conditions.filter(Boolean), ' AND ');

/** The target findings, as `known`, that pass the filters. It follows `FROM`. */
export function matchingFindings(owner: Owner, filters: FindingFilters, now: Date): Prisma.Sql {
  const { overdue, q, includeArchived } = filters;
  const conditions = allOf([
    Prisma.sql`known.appearance_count > 0`,
    belongsTo(owner),
    ...stateConditions(filters),
    !includeArchived && Prisma.sql`known.archived_at IS NULL`,
    overdue !== undefined && (overdue ? isPastDue(now) : Prisma.sql`NOT ${isOverdue(now)}`),
    q && hasText(q),
  ]);
  return Prisma.sql`target_findings AS known WHERE ${conditions}`;
}

/** The tallies, as `known`, of the states that pass the filters. They know nothing of `overdue` and `q`. */
export function matchingTallies(owner: Owner, filters: FindingFilters): Prisma.Sql {
  const conditions = allOf([
    belongsTo(owner),
    ...stateConditions(filters),
    !filters.includeArchived && Prisma.sql`NOT known.is_archived`,
  ]);
  return Prisma.sql`finding_tallies AS known WHERE ${conditions}`;
}

const belongsTo = ({ accountId, targetId }: Owner) =>
  allOf([
    accountId && Prisma.sql`known.account_id = ${accountId}::uuid`,
    targetId && Prisma.sql`known.target_id = ${targetId}::uuid`,
  ]);

const stateConditions = ({ severity, userStatus, status, presence, needsReview }: FindingFilters) => [
  severity && Prisma.sql`known.severity = ANY (${severity}::severity[])`,
  ...[userStatus, status].map(
    (given) => given && Prisma.sql`known.user_status = ANY (${given}::user_status[])`,
  ),
  presence && Prisma.sql`known.presence = ANY (${presence}::presence[])`,
  needsReview !== undefined && Prisma.sql`known.needs_review = ${needsReview}`,
];

function hasText(text: string): Prisma.Sql {
  if (isId(text)) return Prisma.sql`known.id = ${text}::uuid`;
  const patterns = text.split(/\s+/).map((word) => `%${word.replace(/[\\%_]/g, '\\$&')}%`);
  return Prisma.sql`(
    SELECT concat_ws(' ', title, affected_url, parameter, tool, rule, cwe_id) ILIKE ALL (${patterns}::text[])
    FROM scan_findings WHERE id = known.latest_appearance_id
  )`;
}
