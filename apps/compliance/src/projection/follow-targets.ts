import { events } from '@sortie/contracts';
import { consumer } from '../context.js';

export const onSnapshotChanged = consumer(events.snapshotChanged, async ({ data }, { projector }) => {
  await projector.catchUp(data.targetId);
});

/** Only a target that has no scans can be deleted, so a badge is all that it can have here. */
export const onTargetDeleted = consumer(events.targetDeleted, async ({ data }, { db }) => {
  await db.badge.deleteMany({ where: { targetId: data.targetId } });
});
