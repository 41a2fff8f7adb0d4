import { events, type InputOf, routes } from '@sortie/contracts';
import { visibilityOfHost } from '@sortie/domain';
import { ServiceError, throwIfRefused } from '@sortie/service-kit';
import { operation } from '../context.js';
import type { Target } from '../generated/client.js';
import { refuseVisibility, withLicense } from '../licenses/license.js';
import { advanceQueue, wakeRunners } from '../scans/queue.js';
import { followTargetChange } from '../scans/recheck-waiting.js';
import { mergeLists, mergeRules } from './concurrent-changes.js';
import { applyRuleChanges, checkActiveTesting } from './rules.js';
import { checkDisplayUrl, checkNoDuplicate, checkPins, readTargetUrl, toScanUrl } from './checks.js';
import { checkNoScanSettings } from './named-targets.js';
import { findTarget, hasScans, rulesOf, toTargetCopy, toTargetDetail } from './target.js';

const route = routes.targets.update;

export const updateTarget = operation(route, async ({ input, caller: { accountId } }, context) => {
  const updated = await withLicense(context, accountId, async (tx, license) => {
    const current = await findTarget(tx, accountId, input.id);
    if (current.kind !== 'web') checkNoScanSettings(input);
    const changes = toChanges(current, input);
    const runnerIds = listAfter(input.runnerIds, input.basedOn?.runnerIds, current.pinnedRunnerIds);
    const next = { ...current, ...changes };

    if (next.visibility !== current.visibility) throwIfRefused(refuseVisibility(license, next.visibility));

    if (next.canonicalUrl !== current.canonicalUrl || next.network !== current.network) {
      if (await hasScans(tx, current)) {
        throw new ServiceError(
          'target_has_scans',
          'A target that has scans keeps its scanUrl and network. Register a new target.',
        );
      }
      await checkNoDuplicate(tx, next);
    }

    const pinnedRunnerIds =
      runnerIds || next.network !== current.network
        ? await checkPins(tx, next, runnerIds ?? current.pinnedRunnerIds)
        : undefined;
    const target = await tx.target.update({
      where: { id: current.id },
      data: { ...changes, pinnedRunnerIds, version: { increment: 1 }, updatedAt: context.clock.now() },
    });
    await followTargetChange(tx, context, current, target);
    if (target.domain !== current.domain)
      await context.outbox.add(tx, accountId, events.targetRenamed, [toTargetCopy(target)]);
    if (target.domain !== current.domain || target.archived !== current.archived)
      await context.outbox.add(tx, accountId, events.snapshotChanged, [{ targetId: target.id }]);
    return target;
  });

  // New windows or pins may let its waiting scans start.
  await advanceQueue(context, accountId);
  wakeRunners(context, accountId, [updated.network]);
  return { target: toTargetDetail(updated) };
});

const listAfter = (sent: string[] | undefined, read: string[] | undefined, current: string[]) =>
  sent && read ? mergeLists(read, sent, current) : sent;

function toChanges(
  current: Target,
  { id, scanUrl: typedUrl, rules, tags, runnerIds, basedOn, ...plain }: InputOf<typeof route>,
) {
  checkDisplayUrl(plain.displayUrl);
  const labels = {
    ...plain,
    ...(tags && { tags: [...new Set(listAfter(tags, basedOn?.tags, current.tags))] }),
  };
  if (current.kind !== 'web') return labels;

  const before = new URL(current.scanUrl);
  const after = typedUrl === undefined ? before : readTargetUrl('scanUrl', typedUrl);
  const wanted = applyRuleChanges(rulesOf(current), rules, after);

  return {
    // A field that still has the default of the old URL gets that of the new one.
    ...(current.domain === before.host && { domain: after.host }),
    ...(current.displayUrl === before.host && { displayUrl: after.host }),
    ...(current.visibility === visibilityOfHost(before.hostname) && {
      visibility: visibilityOfHost(after.hostname),
    }),
    ...labels,
    ...toScanUrl(after, typedUrl ?? current.scanUrl),
    rules: basedOn?.rules
      ? checkActiveTesting(mergeRules({ read: basedOn.rules, current: rulesOf(current), wanted }))
      : wanted,
  };
}
