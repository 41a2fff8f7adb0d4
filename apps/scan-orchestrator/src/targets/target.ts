import type { TargetCopy, TargetDetail, TargetRules, Target as TargetView } from '@sortie/contracts';
import { notFound } from '@sortie/service-kit';
import DataLoader from 'dataloader';
import type { Tx } from '../context.js';
import type { Target } from '../generated/client.js';

/** Credentials for a target live on the runner, and nowhere else. */
export const AUTH_CONFIG_MODE = 'runner_local';

/** `field` names where the id came from, when that is not the path. */
export const findTarget = async (tx: Tx, accountId: string, id: string, field?: string): Promise<Target> =>
  ownTarget(await tx.target.findUnique({ where: { id } }), accountId, id, field);

/** Reads outside any transaction, with one query for the requests of one turn of the event loop. */
export const createTargetLoader = (db: Tx) =>
  new DataLoader<string, Target | undefined>(
    async (ids) => {
      const targets = await db.target.findMany({ where: { id: { in: [...new Set(ids)] } } });
      const byId = new Map(targets.map((target) => [target.id, target]));
      return ids.map((id) => byId.get(id));
    },
    { cache: false, batchScheduleFn: setImmediate },
  );

export function ownTarget(
  target: Target | null | undefined,
  accountId: string,
  id: string,
  field?: string,
): Target {
  if (target?.accountId !== accountId) throw notFound('target', id, field);
  return target;
}

/** Unlike `scanCount`, this sees an import that is still hidden. */
export const hasScans = async (tx: Tx, { id: targetId }: Target): Promise<boolean> =>
  (await tx.scan.findFirst({ where: { targetId }, select: { id: true } })) !== null;

export const rulesOf = (target: Target) => target.rules as TargetRules;

export const toTarget = (target: Target): TargetView => ({
  id: target.id,
  kind: target.kind,
  domain: target.domain,
  displayUrl: target.displayUrl,
  scanUrl: target.scanUrl,
  visibility: target.visibility,
  executionMode: 'self_hosted_runner',
  authConfigMode: AUTH_CONFIG_MODE,
  network: target.network,
  runnerIds: target.pinnedRunnerIds,
  tags: target.tags,
  owner: target.owner,
  archived: target.archived,
  rules: rulesOf(target),
  lastScan: target.lastScan as TargetView['lastScan'],
  createdAt: target.createdAt.toISOString(),
  updatedAt: target.updatedAt.toISOString(),
});

export const toTargetDetail = (target: Target): TargetDetail => ({
  ...toTarget(target),
  scanCount: target.scanCount,
  openFindingsCount: target.openFindingsCount,
});

export const toTargetCopy = ({ id, version, domain }: Target): TargetCopy => ({
  targetId: id,
  version,
  domain,
});
