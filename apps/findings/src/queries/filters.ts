import type { FindingFilters } from '@sortie/contracts';
import { isId } from '@sortie/domain';
import { anyOf } from '@sortie/service-kit';
import { sql } from 'kysely';
import type { Tx } from '../context.js';
import type { Owner } from '../ownership.js';
import { appearanceById, type Finding } from '../store/select.js';
import { allOf, columnsOf, eb, kysely } from '../store/sql.js';
import { isOverdue, isPastDue } from '../store/status.js';

const finding = columnsOf('targetFindings');

export function matchingFindings(tx: Tx, owner: Owner, filters: FindingFilters, now: Date) {
  const { overdue, q, includeArchived } = filters;
  const matches = allOf(
    isInState(finding, owner, filters),
    !includeArchived && eb(finding.archivedAt, 'is', null),
    overdue !== undefined && (overdue ? isPastDue(finding, now) : eb.not(isOverdue(finding, now))),
    q && hasText(q),
  );
  return kysely(tx).selectFrom('targetFindings').where('appearanceCount', '>', 0).where(matches);
}

/** The tallies of the states that pass the filters. They know nothing of `overdue` and `q`. */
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

function hasText(text: string) {
  if (isId(text)) return eb(finding.id, '=', text);
  const patterns = text.split(/\s+/).map((word) => `%${word.replace(/[\\%_]/g, '\\$&')}%`);
  const { title, affectedUrl, parameter, tool, rule, cweId } = columnsOf('scanFindings');
  const searched = sql.join([title, affectedUrl, parameter, tool, rule, cweId]);
  return appearanceById(finding.latestAppearanceId)
    .clearSelect()
    .select(sql<boolean>`concat_ws(' ', ${searched}) ILIKE ALL (${patterns}::text[])`.as('hasText'))
    .$asScalar();
}
