import { type Badge as BadgeView, type FrameworkId, routes } from '@sortie/contracts';
import { asDay, escapeMarkup } from '@sortie/domain';
import { newSecret, ServiceError } from '@sortie/service-kit';
import { type Context, operation } from '../context.js';
import type { Badge } from '../generated/client.js';
import { findPosture, freshenTarget } from '../posture/read-posture.js';
import type { Summary } from '../scoring/assess.js';

export const getBadge = operation(routes.badges.get, async ({ input: { targetId }, caller }, context) => {
  const target = await freshenTarget(context, caller.accountId, targetId);
  const posture = await findPosture(context.db, target);
  const badge = await context.db.badge.findUnique({ where: { targetId } });
  if (!badge) throw noBadge();
  return toBadge(context, badge, target.domain, posture);
});

export const saveBadge = operation(routes.badges.save, async ({ input, caller: { accountId } }, context) => {
  const { targetId, ...changes } = input;
  const target = await freshenTarget(context, accountId, targetId);
  const posture = await findPosture(context.db, target);
  const { style = 'light', showScore = true, showFrameworks = [] } = changes;
  const now = context.clock.now();

  const settings = { style, showScore, showFrameworks };
  const badge = await context.db.badge.upsert({
    where: { targetId },
    create: { targetId, accountId, token: newSecret(), ...settings, createdAt: now, updatedAt: now },
    update: { ...changes, updatedAt: now },
  });
  return toBadge(context, badge, target.domain, posture);
});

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

const noBadge = (): ServiceError => new ServiceError('not_found', 'This target has no trust badge yet.');

function toBadge({ publicUrl = '' }: Context, badge: Badge, domain: string, posture?: Summary): BadgeView {
  const { targetId, style, showScore } = badge;
  const badgeUrl = `${publicUrl}/v1${routes.badges.getImage.path.replace(':token', badge.token)}`;
  // It is pasted once and for all, so it must stay true when the image turns grey.
  const alt = `Security testing status of ${domain}`;
  return {
    targetId,
    enabled: true,
    badgeUrl,
    embedCode: `<img src="${escapeMarkup(badgeUrl)}" alt="${escapeMarkup(alt)}">`,
    style,
    showScore,
    showFrameworks: badge.showFrameworks as FrameworkId[],
    lastScanDate: posture?.lastFullScanAt ? asDay(posture.lastFullScanAt) : null,
    createdAt: badge.createdAt.toISOString(),
    updatedAt: badge.updatedAt.toISOString(),
  };
}
