import { DEFAULT_NETWORK, routes } from '@sortie/contracts';
import { visibilityOfHost } from '@sortie/domain';
import { newId, ServiceError, throwIfRefused } from '@sortie/service-kit';
import { operation } from '../context.js';
import { refuseIfInactive, refuseVisibility, withLicense } from '../licenses/license.js';
import { applyRuleChanges } from './rules.js';
import { checkDisplayUrl, checkNoDuplicate, checkPins, readTargetUrl, toScanUrl } from './checks.js';
import { toTargetDetail } from './target.js';

export const createTarget = operation(
  routes.targets.create,
  async ({ input, caller: { accountId } }, context) => {
    const named = readTargetUrl('domain', input.domain);
    const scanned = input.scanUrl === undefined ? named : readTargetUrl('scanUrl', input.scanUrl);
    checkDisplayUrl(input.displayUrl);

    const now = context.clock.now();
    const data = {
      id: newId(),
      accountId,
      domain: named.host,
      displayUrl: input.displayUrl ?? named.host,
      ...toScanUrl(scanned, input.scanUrl ?? input.domain),
      visibility: input.visibility ?? visibilityOfHost(scanned.hostname),
      network: input.network ?? DEFAULT_NETWORK,
      tags: [...new Set(input.tags)],
      owner: input.owner,
      archived: input.archived,
      rules: applyRuleChanges({}, input.rules, scanned),
      createdAt: now,
      updatedAt: now,
    };

    const target = await withLicense(context, accountId, async (tx, license) => {
      throwIfRefused(refuseIfInactive(license) ?? refuseVisibility(license, data.visibility));

      await checkNoDuplicate(tx, data);
      if ((await tx.target.count({ where: { accountId } })) >= license.targetLimit) {
        throw new ServiceError(
          'target_limit',
          `The licence's target limit is ${license.targetLimit}. Delete a target, or ask your operator to raise it.`,
        );
      }
      const pinnedRunnerIds = await checkPins(tx, data, input.runnerIds);
      return tx.target.create({ data: { ...data, pinnedRunnerIds } });
    });
    return { target: toTargetDetail(target) };
  },
);
