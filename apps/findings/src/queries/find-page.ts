import type { FindingFilters, FindingSort } from '@sortie/contracts';
import { sql } from 'kysely';
import { riskiestFirst } from '../advisories/risk.js';
import type { Tx } from '../context.js';
import type { Owner } from '../ownership.js';
import type { Finding } from '../store/select.js';
import { allowGinIndexes, columnsOf, COUNT, eb, kysely, named } from '../store/sql.js';
import { areTallied, matchingFindings, matchingTallies } from './filters.js';

/** An id starts with the time of the first sighting. */
export const worstFirst = ({ severity, id }: Finding) => sql`${severity}, ${id} DESC`;

export const byRisk = (finding: Finding) => sql`${riskiestFirst(finding)}, ${worstFirst(finding)}`;

export const orderFor = (sort: FindingSort) => (sort === 'risk' ? byRisk : worstFirst);

/** Some of the findings that pass the filters, in order, and how many do. One statement, so that the two agree. */
export async function findPage(
  tx: Tx,
  owner: Owner,
  { sort, ...filters }: FindingFilters & { sort?: FindingSort },
  { skip, take }: { skip: number; take: number },
  now: Date,
): Promise<{ ids: string[]; total: number }> {
  if (filters.vulnerabilityId) await allowGinIndexes(tx);
  const tallied = !sort && areTallied(filters) ? byTallies(tx, owner, filters, now, skip + take) : undefined;
  const candidates =
    tallied?.candidates ??
    matchingFindings(tx, owner, filters, now)
      .select(['id', 'severity'])
      .$if(sort === 'risk', (query) => query.select('vulnerabilityIds'));
  return kysely(tx)
    .with('candidates', () => candidates)
    .selectNoFrom((db) => {
      const sorted = db
        .selectFrom('candidates')
        .select('id')
        .orderBy(orderFor(sort)(columnsOf('targetFindings', 'candidates')));
      return named({
        ids: sql<string[]>`to_json(ARRAY${sorted.limit(take).offset(skip)})`,
        total: tallied?.total ?? db.selectFrom('candidates').select(COUNT.as('total')).$asScalar(),
      });
    })
    .executeTakeFirstOrThrow();
}

const STATE = ['severity', 'userStatus', 'presence', 'needsReview', 'isArchived'] as const;

/**
 * Takes as long with a million findings as with a thousand. The tallies say which states hold any, and an index has
 * each state's newest, so no filter ever has to pass over the findings that it leaves out.
 */
function byTallies(tx: Tx, owner: Owner, filters: FindingFilters, now: Date, wanted: number) {
  const tallies = matchingTallies(owner, filters);
  // With the account named too, the planner could take the account's index for one target.
  const narrowest = owner.targetId ? { targetId: owner.targetId } : owner;
  const newest = matchingFindings(tx, narrowest, { overdue: filters.overdue, includeArchived: true }, now)
    .select('id')
    .where(
      sql<boolean>`(severity, user_status, presence, needs_review, archived_at IS NOT NULL)
      = (${sql.join(STATE.map((name) => sql.ref(`state.${name}`)))})`,
    )
    .orderBy('id', 'desc')
    .limit(wanted);
  const overdue = matchingFindings(tx, owner, { ...filters, overdue: true }, now).select(COUNT.as('count'));
  const sum = tallies.select(sql<number>`coalesce(sum(count), 0)::int`.as('sum')).$asScalar();

  return {
    candidates: eb
      .selectFrom(tallies.select(STATE).groupBy(STATE).orderBy('severity').as('state'))
      .crossJoinLateral(newest.as('newest'))
      .select(['id', 'severity']),
    total: filters.overdue === false ? eb(sum, '-', overdue.$asScalar()) : sum,
  };
}
