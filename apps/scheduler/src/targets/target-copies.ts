import { events, internal, type TargetCopy } from '@sortie/contracts';
import { ask } from '@sortie/service-kit';
import { consumer, type Context, kysely, type Tx } from '../context.js';

/** Kept for a target that has no schedules too, since its first may be on its way with the old domain. */
export const onTargetRenamed = consumer(events.targetRenamed, ({ accountid, data }, { db }) =>
  copyTarget(db, accountid, data),
);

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

// The next two make the target's row if there is none, and lock it. It is locked before any of its schedules.

/** Moves the copy to a higher version, and never back. */
export async function copyTarget(
  tx: Tx,
  accountId: string,
  { targetId, domain, version }: TargetCopy,
): Promise<void> {
  await kysely(tx)
    .insertInto('targets')
    .values({ id: targetId, accountId, domain, version })
    .onConflict((row) =>
      row.column('id').doUpdateSet({ domain, version }).where('targets.version', '<', version),
    )
    .execute();
}

/** Only a target that has no scans can be deleted, so its schedules have nothing to withdraw. */
async function forgetTarget(tx: Tx, accountId: string, targetId: string): Promise<void> {
  await kysely(tx)
    .insertInto('targets')
    .values({ id: targetId, accountId, domain: '', version: 0, deleted: true })
    .onConflict((row) => row.column('id').doUpdateSet({ domain: '', deleted: true }))
    .execute();
  await tx.schedule.deleteMany({ where: { targetId } });
}
