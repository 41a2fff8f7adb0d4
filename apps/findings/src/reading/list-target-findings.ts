import { routes, type TargetFinding } from '@sortie/contracts';
import { pageSummary, rowsOfPage } from '@sortie/service-kit';
import { operation } from '../context.js';
import { Prisma } from '../generated/client.js';
import { checkOwnTarget } from '../ownership.js';
import { matchingFindings } from './filters.js';
import { JOIN_LATEST } from './fragments.js';
import { targetFindingColumns } from './target-finding.js';

/** An id starts with the time of the first sighting. */
export const WORST_FIRST = Prisma.sql`ORDER BY known.severity, known.id DESC`;

export const listTargetFindings = operation(
  routes.findings.listForTarget,
  async ({ input, caller }, context) => {
    const { targetId } = input;
    await checkOwnTarget(context, caller, targetId);

    const now = context.clock.now();
    const findings = await context.db.$queryRaw<TargetFinding[]>`
    SELECT ${targetFindingColumns(now)}
    FROM (SELECT * FROM ${matchingFindings({ ...caller, targetId }, input, now)}) AS known ${JOIN_LATEST}
    ORDER BY known.first_seen_at DESC, known.severity, known.id`;
    return { findings };
  },
);

export const listFindings = operation(routes.findings.list, async ({ input, caller }, context) => {
  const { targetId } = input;
  if (targetId) await checkOwnTarget(context, caller, targetId);

  const now = context.clock.now();
  const matching = matchingFindings({ ...caller, targetId }, input, now);
  const { skip, take } = rowsOfPage(input);
  const [findings, [{ count }]] = await Promise.all([
    context.db.$queryRaw<TargetFinding[]>`
      SELECT ${targetFindingColumns(now)}
      FROM (SELECT * FROM ${matching} ${WORST_FIRST} LIMIT ${take} OFFSET ${skip}) AS known ${JOIN_LATEST}
      ${WORST_FIRST}`,
    context.db.$queryRaw<[{ count: number }]>`SELECT count(*)::int FROM ${matching}`,
  ]);
  return { findings, ...pageSummary(input, count) };
});
