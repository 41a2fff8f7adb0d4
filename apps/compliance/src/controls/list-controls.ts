import { routes } from '@sortie/contracts';
import { notFound } from '@sortie/service-kit';
import { operation } from '../context.js';
import { freshenTarget, withControls } from '../posture/read-posture.js';
import { resultsFor, toFrameworkOutcome } from '../posture/views.js';
import { readFrameworkDetails } from './framework-details.js';

export const listControls = operation(
  routes.compliance.listControls,
  async ({ input: { targetId, frameworkId }, caller }, context) => {
    const target = await freshenTarget(context, caller.accountId, targetId);
    const [detail] = await withControls(context, target, (posture, tx) =>
      readFrameworkDetails(tx, posture, frameworkId),
    );
    if (!detail) throw notFound('framework', frameworkId);
    return detail;
  },
);

export const listAssessments = operation(
  routes.compliance.listAssessments,
  async ({ input: { targetId, frameworkId }, caller }, context) =>
    withControls(context, await freshenTarget(context, caller.accountId, targetId), (posture) => ({
      targetId,
      assessments: resultsFor(posture, frameworkId).map((result) => ({
        ...toFrameworkOutcome(result),
        controls: posture.controls[result.frameworkId] ?? [],
      })),
    })),
);
