import { readinessSummary, routes } from '@sortie/contracts';
import { operation } from '../context.js';
import { chooseEngine } from '../engines/engines.js';
import { findLicense } from '../licenses/license.js';
import { checkReadiness } from '../runners/readiness.js';
import { findTarget } from '../targets/target.js';
import { checkRetest } from './retest.js';
import { refusePreview, scanUrlOf } from './terms.js';

export const estimateScan = operation(
  routes.scans.estimate,
  async ({ input, caller: { accountId } }, context) => {
    // A retest may be estimated before its parent is chosen.
    const parent = input.parentScanId ? await checkRetest(context, accountId, input) : undefined;
    const engine = chooseEngine(context.settings, input.engine, parent);
    if (input.url !== undefined) {
      const target = await findTarget(context.db, accountId, input.targetId, 'targetId');
      const refusal = refusePreview(
        await findLicense(context.db, accountId),
        target,
        scanUrlOf(target, input),
      );
      if (refusal) throw refusal;
    }

    const { readiness } = await checkReadiness(context, accountId, { ...input, engine });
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
