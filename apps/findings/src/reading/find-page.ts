import type { FindingFilters } from '@sortie/contracts';
import type { Tx } from '../context.js';
import { Prisma } from '../generated/client.js';
import { matchingFindings, matchingTallies, type Owner } from './filters.js';

/** An id starts with the time of the first sighting. */
export const WORST_FIRST = Prisma.sql`ORDER BY known.severity, known.id DESC`;

interface Rows {
  skip: number;
  take: number;
}

interface Page {
  ids: string[];
  total: number;
}

/** Some of the findings that pass the filters, worst first, and how many do. One statement, so that the two agree. */
export async function findPage(
  db: Tx,
  owner: Owner,
  filters: FindingFilters,
  { skip, take }: Rows,
  now: Date,
): Promise<Page> {
  const { queries, total } =
    filters.q || filters.overdue
      ? byReadingAll(owner, filters, now)
      : byTallies(owner, filters, now, skip + take);
  const [page] = await db.$queryRaw<[Page]>`
    WITH ${queries}
    SELECT
      to_json(ARRAY(SELECT id FROM candidates AS known ${WORST_FIRST} LIMIT ${take} OFFSET ${skip})) AS ids,
      (${total})::int AS total`;
  return page;
}

const byReadingAll = (owner: Owner, filters: FindingFilters, now: Date) => ({
  queries: Prisma.sql`candidates AS (SELECT id, severity FROM ${matchingFindings(owner, filters, now)})`,
  total: Prisma.sql`SELECT count(*) FROM candidates`,
});

/**
 * Takes as long with a million findings as with a thousand. The tallies say which states hold any, and an index has
 * each state's newest, so no filter ever has to pass over the findings that it leaves out.
 */
function byTallies(owner: Owner, filters: FindingFilters, now: Date, wanted: number) {
  // With the account named too, the planner could take the account's index for one target.
  const newest = matchingFindings(
    owner.targetId ? { targetId: owner.targetId } : owner,
    { overdue: filters.overdue, includeArchived: true },
    now,
  );
  const overdueCount =
    filters.overdue === false
      ? Prisma.sql`(SELECT count(*) FROM ${matchingFindings(owner, { ...filters, overdue: true }, now)})`
      : Prisma.sql`0`;

  return {
    queries: Prisma.sql`
      states AS (
        SELECT severity, user_status, presence, needs_review, is_archived, sum(count) AS count
        FROM ${matchingTallies(owner, filters)} AND count > 0
        GROUP BY severity, user_status, presence, needs_review, is_archived
      ), candidates AS (
        SELECT id, severity FROM (SELECT * FROM states ORDER BY severity) AS state, LATERAL (
          SELECT id FROM ${newest}
            AND (known.severity, known.user_status, known.presence, known.needs_review, known.archived_at IS NOT NULL)
              = (state.severity, state.user_status, state.presence, state.needs_review, state.is_archived)
          ORDER BY id DESC LIMIT ${wanted}
        ) AS newest
      )`,
    total: Prisma.sql`SELECT coalesce(sum(count), 0) - ${overdueCount} FROM states`,
  };
}
