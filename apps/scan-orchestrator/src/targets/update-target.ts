import { routes } from '@sortie/contracts';
import { ServiceError } from '@sortie/service-kit';
import { operation } from '../context.js';
import { lockLicense, refuseVisibility } from '../licenses/license.js';
import { applyRuleChanges } from './rules.js';
import { checkDisplayUrl, readTargetUrl, refuseTwin, toScanUrl } from './target-address.js';
import { findTarget, rulesOf, toTargetDetail } from './target.js';

export const updateTarget = operation(
  routes.targets.update,
  ({ input, caller: { accountId } }, { db, clock }) =>
    db.$transaction(async (tx) => {
      const { id, scanUrl: typedUrl, rules, tags, ...plainChanges } = input;
      const license = await lockLicense(tx, accountId);
      const current = await findTarget(tx, accountId, id);

      checkDisplayUrl(input.displayUrl);
      const refusal =
        input.visibility &&
        input.visibility !== current.visibility &&
        refuseVisibility(license, input.visibility);
      if (refusal) throw refusal;

      const scanned = typedUrl === undefined ? new URL(current.scanUrl) : readTargetUrl('scanUrl', typedUrl);
      const address = {
        ...toScanUrl(scanned, typedUrl ?? current.scanUrl),
        network: input.network ?? current.network,
      };
      if (address.canonicalUrl !== current.canonicalUrl || address.network !== current.network) {
        if (current.scanCount > 0) {
          throw new ServiceError(
            'target_has_scans',
            'A target that has scans keeps its scanUrl and network. Register a new target.',
          );
        }
        await refuseTwin(tx, { id, accountId, ...address });
      }

      const target = await tx.target.update({
        where: { id },
        data: {
          ...plainChanges,
          ...address,
          tags: tags && [...new Set(tags)],
          rules: applyRuleChanges(rulesOf(current), rules, scanned),
          updatedAt: clock.now(),
        },
      });
      return { target: toTargetDetail(target) };
    }),
);
