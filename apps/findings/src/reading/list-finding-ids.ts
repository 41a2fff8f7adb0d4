import { MAX_BULK_FINDINGS, routes } from '@sortie/contracts';
import { operation } from '../context.js';
import { checkOwnTarget } from '../ownership.js';
import { matchingFindings } from './filters.js';
import { WORST_FIRST } from './list-target-findings.js';

export const listFindingIds = operation(routes.findings.listIds, async ({ input, caller }, context) => {
  const { targetId } = input;
  if (targetId) await checkOwnTarget(context, caller, targetId);

  // One statement, so that fewer ids than the total always means that the list was cut.
  const [listed] = await context.db.$queryRaw<[{ ids: string[]; total: number }]>`
    WITH matching AS (
      SELECT id, severity FROM ${matchingFindings({ ...caller, targetId }, input, context.clock.now())}
    )
    SELECT
      to_json(ARRAY(SELECT id FROM matching AS known ${WORST_FIRST} LIMIT ${MAX_BULK_FINDINGS})) AS ids,
      (SELECT count(*)::int FROM matching) AS total`;
  return listed;
});
