import { type InputOf, routes } from '@sortie/contracts';
import { visibilityOfHost } from '@sortie/domain';
import { ServiceError } from '@sortie/service-kit';
import { operation } from '../context.js';
import type { Target } from '../generated/client.js';
import { refuseVisibility, withLicense } from '../licenses/license.js';
import { applyRuleChanges } from './rules.js';
import { checkDisplayUrl, readTargetUrl, refuseTwin, toScanUrl } from './target-address.js';
import { findTarget, hasScans, rulesOf, toTargetDetail } from './target.js';

const route = routes.targets.update;

export const updateTarget = operation(route, ({ input, caller: { accountId } }, context) =>
  withLicense(context, accountId, async (tx, license) => {
    const current = await findTarget(tx, accountId, input.id);
    const changes = toChanges(current, input);
    const next = { ...current, ...changes };

    const refusal = next.visibility !== current.visibility && refuseVisibility(license, next.visibility);
    if (refusal) throw refusal;

    if (next.canonicalUrl !== current.canonicalUrl || next.network !== current.network) {
      if (await hasScans(tx, current)) {
        throw new ServiceError(
          'target_has_scans',
          'A target that has scans keeps its scanUrl and network. Register a new target.',
        );
      }
      await refuseTwin(tx, next);
    }

    const target = await tx.target.update({
      where: { id: current.id },
      data: { ...changes, updatedAt: context.clock.now() },
    });
    return { target: toTargetDetail(target) };
  }),
);

function toChanges(current: Target, { id, scanUrl: typedUrl, rules, tags, ...plain }: InputOf<typeof route>) {
  checkDisplayUrl(plain.displayUrl);
  const before = new URL(current.scanUrl);
  const after = typedUrl === undefined ? before : readTargetUrl('scanUrl', typedUrl);

  return {
    // What had its default from the old URL takes it from the new one.
    ...(current.domain === before.host && { domain: after.host }),
    ...(current.displayUrl === before.host && { displayUrl: after.host }),
    ...(current.visibility === visibilityOfHost(before.hostname) && {
      visibility: visibilityOfHost(after.hostname),
    }),
    ...plain,
    ...toScanUrl(after, typedUrl ?? current.scanUrl),
    ...(tags && { tags: [...new Set(tags)] }),
    rules: applyRuleChanges(rulesOf(current), rules, after),
  };
}
