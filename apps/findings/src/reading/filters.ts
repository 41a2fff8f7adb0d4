import type { FindingFilters } from '@sortie/contracts';
import { isId } from '@sortie/domain';
import { Prisma } from '../generated/client.js';
import { isOverdue } from './target-finding.js';

/** The target findings, as `known`, that pass the filters. It follows `FROM`. */
export function matchingFindings(
  { accountId, targetId }: { accountId: string; targetId?: string },
  { severity, userStatus, status, presence, overdue, needsReview, q, includeArchived }: FindingFilters,
  now: Date,
): Prisma.Sql {
  const conditions = [
    Prisma.sql`known.account_id = ${accountId}::uuid AND known.appearance_count > 0`,
    targetId && Prisma.sql`known.target_id = ${targetId}::uuid`,
    !includeArchived && Prisma.sql`known.archived_at IS NULL`,
    severity && Prisma.sql`known.severity = ANY (${severity}::severity[])`,
    ...[userStatus, status].map(
      (given) => given && Prisma.sql`known.user_status = ANY (${given}::user_status[])`,
    ),
    presence && Prisma.sql`known.presence = ANY (${presence}::presence[])`,
    overdue !== undefined && Prisma.sql`${isOverdue(now)} = ${overdue}`,
    needsReview !== undefined && Prisma.sql`known.needs_review = ${needsReview}`,
    q && hasText(q),
  ];
  return Prisma.sql`target_findings AS known WHERE ${Prisma.join(conditions.filter(Boolean), ' AND ')}`;
}

function hasText(text: string): Prisma.Sql {
  if (isId(text)) return Prisma.sql`known.id = ${text}::uuid`;

  const patterns = text.split(/\s+/).map((word) => `%${word.replace(/[\\%_]/g, '\\$&')}%`);
  return Prisma.sql`(
    SELECT concat_ws(' ', title, affected_url, parameter, tool, rule, cwe_id) ILIKE ALL (${patterns}::text[])
    FROM scan_findings WHERE id = known.latest_appearance_id
  )`;
}
