import { routes } from '@sortie/contracts';
import { operation } from '../context.js';
import { noBadge } from './badge.js';

/** It asks no other service first, so a badge can be taken down while they are away. */
export const deleteBadge = operation(
  routes.badges.delete,
  async ({ input: { targetId }, caller: { accountId } }, { db, projector }) => {
    const { count } = await db.badge.deleteMany({ where: { targetId, accountId } });
    if (count > 0) return { message: 'The badge is deleted, and its URL no longer works.' };

    // A target that is not theirs is refused as it is everywhere else.
    await projector.freshen(accountId, targetId);
    throw noBadge();
  },
);
