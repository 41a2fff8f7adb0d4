import { internal, routes } from '@sortie/contracts';
import { parseTargetUrl } from '@sortie/domain';
import { invalid, NEWEST_FIRST, pageSummary, rowsOfPage } from '@sortie/service-kit';
import { operation } from '../context.js';
import { canonicalName } from './named-targets.js';
import { ownTarget, toTarget, toTargetCopy, toTargetDetail } from './target.js';

export const getTarget = operation(
  routes.targets.get,
  async ({ input: { id }, caller }, { targetLoader }) => ({
    target: toTargetDetail(ownTarget(await targetLoader.load(id), caller.accountId, id)),
  }),
);

export const listTargets = operation(routes.targets.list, async ({ input, caller }, { db }) => {
  const where = {
    accountId: caller.accountId,
    canonicalUrl: input.scanUrl && toCanonicalUrl(input.scanUrl),
    AND: { canonicalUrl: input.name && canonicalName(input.name) },
  };
  const [targets, total] = await Promise.all([
    db.target.findMany({ where, orderBy: NEWEST_FIRST, ...rowsOfPage(input) }),
    db.target.count({ where }),
  ]);
  return { targets: targets.map(toTarget), ...pageSummary(input, total) };
});

function toCanonicalUrl(typed: string): string {
  const { url, problem } = parseTargetUrl(typed);
  if (!url) throw invalid('scanUrl', problem, 'invalid_query');
  return url.href;
}

export const describeTargets = operation(internal.describeTargets, ({ input: { accountId, ids } }, { db }) =>
  db.target.findMany({
    where: { accountId, id: { in: ids } },
    select: { id: true, domain: true, scanUrl: true, tags: true },
  }),
);

export const readTargetCopies = operation(
  internal.readTargetCopies,
  async ({ input: { accountId, ids } }, { db }) =>
    (await db.target.findMany({ where: { accountId, id: { in: ids } } })).map(toTargetCopy),
);
