import { events, internal } from '@sortie/contracts';
import { ask } from '@sortie/service-kit';
import { consumer, type Context } from '../context.js';
import { copyTarget, forgetTarget } from './target-copy.js';

/** Kept for a target that has no schedules too, since its first may be on its way with the old domain. */
export const onTargetRenamed = consumer(events.targetRenamed, async ({ accountid, data }, { db }) => {
  await copyTarget(db, accountid, data);
});

export const onTargetDeleted = consumer(events.targetDeleted, ({ accountid, data }, { db }) =>
  db.$transaction((tx) => forgetTarget(tx, accountid, data.targetId)),
);

/** Makes up for events that expired while this service was away. */
export async function catchUpWithTargets({ db, bus }: Context): Promise<void> {
  for (const { accountId } of await db.schedule.groupBy({ by: ['accountId'] })) {
    const copies = await db.target.findMany({ where: { schedules: { some: { accountId } } } });
    const current = await ask(bus, internal.readTargetCopies, {
      accountId,
      ids: copies.map(({ id }) => id),
    });
    const targets = new Map(current.map((target) => [target.targetId, target]));

    for (const { id: targetId, domain } of copies) {
      const target = targets.get(targetId);
      if (!target) await db.$transaction((tx) => forgetTarget(tx, accountId, targetId));
      else if (target.domain !== domain) await copyTarget(db, accountId, target);
    }
  }
}
