import { internal } from '@sortie/contracts';
import { ServiceError, throwIfRefused } from '@sortie/service-kit';
import { operation } from '../context.js';
import { chooseEngine } from '../engines/engines.js';
import { findLicense, refuseScheduling } from '../licenses/license.js';
import { refuseUnscannable } from '../targets/named-targets.js';
import { findTarget, toTargetCopy } from '../targets/target.js';

/** Runners, credits and the like are not checked here, since they may change before the schedule fires. */
export const checkSchedule = operation(internal.checkSchedule, async ({ input }, { db, settings }) => {
  const { accountId, targetId, engine, isEnabling } = input;
  if (isEnabling) throwIfRefused(refuseScheduling(await findLicense(db, accountId)));

  const target = await findTarget(db, accountId, targetId, 'targetId');
  throwIfRefused(refuseUnscannable(target));
  if (isEnabling && target.archived)
    throw new ServiceError('target_archived', 'The target is archived. Bring it back before scheduling it.');
  chooseEngine(settings, engine, undefined);
  return toTargetCopy(target);
});
