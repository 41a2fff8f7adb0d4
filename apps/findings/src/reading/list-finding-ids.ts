import { MAX_BULK_FINDINGS, routes } from '@sortie/contracts';
import { operation } from '../context.js';
import { checkOwnTarget } from '../ownership.js';
import { findPage } from './find-page.js';

export const listFindingIds = operation(routes.findings.listIds, async ({ input, caller }, context) => {
  const { targetId } = input;
  if (targetId) await checkOwnTarget(context, caller, targetId);
  return findPage(
    context.db,
    { ...caller, targetId },
    input,
    { skip: 0, take: MAX_BULK_FINDINGS },
    context.clock.now(),
  );
});
