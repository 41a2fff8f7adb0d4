import { routes, type TargetFinding } from '@sortie/contracts';
import { pageSummary, rowsOfPage } from '@sortie/service-kit';
import { operation, type Tx } from '../context.js';
import { Prisma } from '../generated/client.js';
import { checkOwnTarget } from '../ownership.js';
import { matchingFindings } from './filters.js';
import { findPage } from './find-page.js';
import { JOIN_LATEST } from './fragments.js';
import { targetFindingColumns } from './target-finding.js';

const NEWEST_FIRST = Prisma.sql`ORDER BY known.first_seen_at DESC, known.severity, known.id`;

/** Otherwise a triage between two statements would make a page disagree with its filters or its total. */
const ONE_SNAPSHOT = { isolationLevel: 'RepeatableRead' } as const;

export const listTargetFindings = operation(
  routes.findings.listForTarget,
  async ({ input, caller }, context) => {
    const { targetId, page, limit } = input;
    await checkOwnTarget(context, caller, targetId);

    const now = context.clock.now();
    const matching = matchingFindings({ ...caller, targetId }, input, now);
    const read = (tx: Tx, rows: Prisma.Sql) => tx.$queryRaw<TargetFinding[]>`
      SELECT ${targetFindingColumns(now)}
      FROM (SELECT * FROM ${matching} ${rows}) AS known ${JOIN_LATEST} ${NEWEST_FIRST}`;
    if (page === undefined && limit === undefined) return { findings: await read(context.db, Prisma.empty) };

    // The other of the two has the default that it has in every list.
    const paging = routes.findings.list.query.parse({ page, limit });
    const { skip, take } = rowsOfPage(paging);
    return context.db.$transaction(async (tx) => {
      const [{ total }] = await tx.$queryRaw<
        [{ total: number }]
      >`SELECT count(*)::int AS total FROM ${matching}`;
      const findings = await read(tx, Prisma.sql`${NEWEST_FIRST} LIMIT ${take} OFFSET ${skip}`);
      return { findings, ...pageSummary(paging, total) };
    }, ONE_SNAPSHOT);
  },
);

export const listFindings = operation(routes.findings.list, async ({ input, caller }, context) => {
  const { targetId } = input;
  if (targetId) await checkOwnTarget(context, caller, targetId);

  const now = context.clock.now();
  async function readPage(tx: Tx) {
    const { ids, total } = await findPage(tx, { ...caller, targetId }, input, rowsOfPage(input), now);
    const findings = await tx.$queryRaw<TargetFinding[]>`
      SELECT ${targetFindingColumns(now)}
      FROM unnest(${ids}::uuid[]) WITH ORDINALITY AS page (id, place)
      JOIN LATERAL (SELECT * FROM target_findings WHERE id = page.id LIMIT 1) AS known ON true ${JOIN_LATEST}
      ORDER BY place`;
    return { findings, ...pageSummary(input, total) };
  }
  return context.db.$transaction(readPage, ONE_SNAPSHOT);
});
