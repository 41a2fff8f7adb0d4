import { routes } from '@sortie/contracts';
import { addSeconds, MINUTE } from '@sortie/service-kit';
import { operation } from '../context.js';
import { freshenTarget, readPosture } from './read-posture.js';
import { recomputePostures } from './store-posture.js';
import { toPosture } from './views.js';

export const getPosture = operation(routes.compliance.getPosture, async ({ input, caller }, context) => {
  const target = await freshenTarget(context, caller.accountId, input.targetId);
  return toPosture(await readPosture(context.db, target), context.clock.now());
});

/** The contract lets the work go on after the reply. It only does while the target is still being caught up with. */
export const computePosture = operation(
  routes.compliance.computePosture,
  async ({ input: { targetId }, caller }, context) => {
    const target = await freshenTarget(context, caller.accountId, targetId);
    if (target.outage) throw target.outage;
    if (target.isCurrent) await recomputePostures(context, { targetId });

    const readyAt = target.isCurrent
      ? (await readPosture(context.db, target)).computedAt
      : addSeconds(context.clock.now(), MINUTE);
    return {
      targetId,
      status: 'computing' as const,
      estimatedReadyAt: readyAt.toISOString(),
      message: "Get the target's posture for the result. Its computedAt says when it was computed.",
    };
  },
);
