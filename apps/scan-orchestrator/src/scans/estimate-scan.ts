import { DEFAULT_MAX_MINUTES, readinessSummary, routes } from '@sortie/contracts';
import { throwIfRefused } from '@sortie/service-kit';
import { operation } from '../context.js';
import { checkCreditShape } from '../credits/credit-shape.js';
import { quoteScan, refuseUnaffordable } from '../credits/quote.js';
import { chooseEngine } from '../engines/engines.js';
import { History } from '../forecast/history.js';
import { findLicense } from '../licenses/license.js';
import { checkReadiness, toBlocker } from '../runners/readiness.js';
import { findTarget, rulesOf } from '../targets/target.js';
import { toWaitingFor } from './origins.js';
import { checkRetest } from './retest.js';
import { refusePreview, scanUrlOf, termsOf } from './terms.js';

export const estimateScan = operation(
  routes.scans.estimate,
  async ({ input, caller: { accountId } }, context) => {
    const { db, clock, settings } = context;
    // A retest may be estimated before its parent is chosen.
    const parent = input.parentScanId ? await checkRetest(context, accountId, input) : undefined;
    const engine = chooseEngine(settings, input.engine, parent);
    const target = await findTarget(db, accountId, input.targetId, 'targetId');
    const license = await findLicense(db, accountId);
    const scanUrl = scanUrlOf(target, input);
    throwIfRefused(refusePreview(license, target, scanUrl));

    const destination = termsOf(target, scanUrl);
    const quote = await quoteScan(db, license, input);
    const { readiness, capacity, refusal } = await checkReadiness(context, accountId, {
      ...input,
      engine,
      destination,
    });
    // On credits every scan may queue, so a reason to wait is no blocker.
    const blocker =
      license.plan === 'credits' ? toBlocker(refusal ?? refuseUnaffordable(quote)) : readiness.blocker;

    const { maxMinutes = DEFAULT_MAX_MINUTES } = rulesOf(target);
    const history = await History.load(db, accountId, [target.id], clock.now());
    const estimate = {
      ...quote,
      estimatedDuration: history.range({ ...input, engine, maxMinutes }),
      blocker,
      waitingFor: toWaitingFor(destination, capacity.aheadOf(destination)),
    };
    if (await checkCreditShape(db, accountId, input.shape, input.runnerId)) return estimate;

    const { ready, selectedRunnerId, ...summary } = readinessSummary.parse(readiness);
    return {
      source: license.plan,
      priceCents: 0,
      hasPaymentMethod: false,
      eligible: !blocker,
      ...summary,
      ...estimate,
    };
  },
);
