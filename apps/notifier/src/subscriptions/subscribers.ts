import { internal } from '@sortie/contracts';
import { ask } from '@sortie/service-kit';
import type { Context, Tx } from '../context.js';
import type { Integration } from '../generated/client.js';
import { configOf, selectIntegrations } from '../integrations/integration.js';
import type { TargetBrief } from '../notices/notice.js';

/** Those that were enabled by then, and still are. The bus may replay a week, and none of that is news to a new one. */
export const findSubscribers = (tx: Tx, accountId: string, occurredAt?: Date): Promise<Integration[]> =>
  tx.integration.findMany({
    where: { accountId, enabled: true, enabledSince: { lte: occurredAt } },
    orderBy: { enabledSince: 'asc' },
  });

/** The same, and none of them can be changed, disabled or deleted before the commit. */
export const lockSubscribers = (tx: Tx, accountId: string, occurredAt: Date): Promise<Integration[]> =>
  selectIntegrations(tx)
    .where('accountId', '=', accountId)
    .where('enabled', '=', true)
    .where('enabledSince', '<=', occurredAt)
    .orderBy('enabledSince')
    .orderBy('id')
    .forKeyShare()
    .execute();

export const watches = ({ targetIds, targetTags }: Integration, target: TargetBrief): boolean =>
  (targetIds.length === 0 && targetTags.length === 0) ||
  targetIds.includes(target.id) ||
  target.tags.some((tag) => targetTags.includes(tag));

export const wantsDigest = (integration: Integration): boolean => configOf(integration).digestMode === true;

/** Undefined once it has been deleted. */
export async function describeTarget(
  { bus }: Context,
  accountId: string,
  id: string,
): Promise<TargetBrief | undefined> {
  const [target] = await ask(bus, internal.describeTargets, { accountId, ids: [id] });
  return target;
}
