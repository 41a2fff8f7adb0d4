import { routes, type TargetFinding } from '@sortie/contracts';
import { pageSummary, rowsOfPage } from '@sortie/service-kit';
import { operation, type Tx } from '../context.js';
import { checkOwnTarget } from '../ownership.js';
import { matchingFindings } from './filters.js';
import { findPage } from './find-page.js';
import { JOIN_LATEST } from './fragments.js';
import { targetFindingColumns } from './target-finding.js';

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
  async function readPage(tx: Tx) {
    const { ids, total } = await findPage(tx, { ...caller, targetId }, input, rowsOfPage(input), now);
    const findings = await tx.$queryRaw<TargetFinding[]>`
      SELECT ${targetFindingColumns(now)}
      FROM unnest(${ids}::uuid[]) WITH ORDINALITY AS page (id, place)
      JOIN LATERAL (SELECT * FROM target_findings WHERE id = page.id LIMIT 1) AS known ON true ${JOIN_LATEST}
      ORDER BY place`;
    return { findings, ...pageSummary(input, total) };
  }
  // One snapshot, or a triage between the two statements would show a finding that fails the filters.
  return context.db.$transaction(readPage, { isolationLevel: 'RepeatableRead' });
});
