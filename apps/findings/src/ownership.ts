import { internal, type Principal, routes } from '@sortie/contracts';
import { ask, notFound, request } from '@sortie/service-kit';
import type { Context, Tx } from './context.js';
import type { Scan, Target, TargetFinding } from './generated/client.js';
import { lockTarget } from './store/locks.js';

// Only what has reported results is known here. For the rest, the orchestrator tells "empty" from "not yours".

/** The caller's scan, or undefined if it is theirs but has no results yet. */
export async function findOwnScan(
  { db, bus }: Context,
  { accountId }: Principal,
  scanId: string,
): Promise<Scan | undefined> {
  const scan = await db.scan.findUnique({ where: { id: scanId } });
  if (!scan) await ask(bus, internal.getScanFacts, { accountId, scanId });
  else if (scan.accountId !== accountId) throw notFound('scan', scanId);
  return scan ?? undefined;
}

/** Whose findings are meant. A target alone is for a caller who has checked whose it is. */
export type Owner = { accountId: string; targetId?: string } | { accountId?: undefined; targetId: string };

/** The caller's account, narrowed to a target if one is given and is theirs. */
export async function ownerOf({ db, bus }: Context, caller: Principal, targetId?: string): Promise<Owner> {
  const { accountId } = caller;
  if (!targetId) return { accountId };
  const target = await db.target.findUnique({ where: { id: targetId } });
  if (!target) await request(bus, routes.targets.get, { caller, input: { id: targetId } });
  else if (target.accountId !== accountId) throw notFound('target', targetId);
  return { accountId, targetId };
}

/** Locks the finding's target, once the finding is known to be that target's and that account's. */
export async function lockTargetOfFinding(
  tx: Tx,
  finding: Pick<TargetFinding, 'accountId' | 'targetId' | 'id'>,
): Promise<Target> {
  const count = await tx.targetFinding.count({ where: { ...finding, appearanceCount: { gt: 0 } } });
  if (count === 0) throw notFound('finding of this target', finding.id);
  return lockTarget(tx, finding);
}
