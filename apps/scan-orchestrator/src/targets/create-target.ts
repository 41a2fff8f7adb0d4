import { DEFAULT_NETWORK, type InputOf, routes } from '@sortie/contracts';
import { visibilityOfHost } from '@sortie/domain';
import { newId, ServiceError, throwIfRefused } from '@sortie/service-kit';
import { operation } from '../context.js';
import { refuseIfInactive, refuseVisibility, withLicense } from '../licenses/license.js';
import { applyRuleChanges } from './rules.js';
import { checkDisplayUrl, checkNoDuplicate, checkPins, readTargetUrl, toScanUrl } from './checks.js';
import { addressOfNamed, checkNoScanSettings } from './named-targets.js';
import { toTargetDetail } from './target.js';

export const createTarget = operation(
  routes.targets.create,
  async ({ input, caller: { accountId } }, context) => {
    const { kind = 'web' } = input;
    if (kind !== 'web') checkNoScanSettings(input);
    const address = kind === 'web' ? addressOnWeb(input) : addressOfNamed(kind, input.domain);
    checkDisplayUrl(input.displayUrl);

    const now = context.clock.now();
    const data = {
      id: newId(),
      accountId,
      kind,
      ...address,
      displayUrl: input.displayUrl ?? address.domain,
      network: input.network ?? DEFAULT_NETWORK,
      tags: [...new Set(input.tags)],
      owner: input.owner,
      archived: input.archived,
      createdAt: now,
      updatedAt: now,
    };

    const target = await withLicense(context, accountId, async (tx, license) => {
      throwIfRefused(refuseIfInactive(license));
      if (kind === 'web') throwIfRefused(refuseVisibility(license, data.visibility));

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

function addressOnWeb({ domain, scanUrl, visibility, rules }: InputOf<typeof routes.targets.create>) {
  const named = readTargetUrl('domain', domain);
  const scanned = scanUrl === undefined ? named : readTargetUrl('scanUrl', scanUrl);
  return {
    domain: named.host,
    ...toScanUrl(scanned, scanUrl ?? domain),
    visibility: visibility ?? visibilityOfHost(scanned.hostname),
    rules: applyRuleChanges({}, rules, scanned),
  };
}
