import { readinessSummary, routes } from '@sortie/contracts';
import { operation } from '../context.js';
import { checkReadiness } from '../runners/readiness.js';
import { checkRetest } from './retest.js';

export const estimateScan = operation(
  routes.scans.estimate,
  async ({ input, caller: { accountId } }, context) => {
    // A retest may be estimated before its parent is chosen.
    if (input.parentScanId) await checkRetest(context, accountId, input);

    const { readiness } = await checkReadiness(context, accountId, input);
    const { ready, selectedRunnerId, ...summary } = readinessSummary.parse(readiness);
    return {
      source: summary.license.plan,
      priceCents: 0,
      hasPaymentMethod: false,
      eligible: ready,
      ...summary,
    };
  },
);
