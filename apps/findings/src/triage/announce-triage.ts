import { events } from '@sortie/contracts';
import type { Context, Tx } from '../context.js';
import { countOpenFindings } from '../counts.js';
import type { Target } from '../generated/client.js';

/** Tells the services that keep copies. The target must be locked. */
export async function announceTriage(tx: Tx, { outbox }: Context, target: Target): Promise<void> {
  await outbox.add(tx, target.accountId, events.openFindingsCounted, [await countOpenFindings(tx, target)]);
  await outbox.add(tx, target.accountId, events.snapshotChanged, [{ targetId: target.id }]);
}
