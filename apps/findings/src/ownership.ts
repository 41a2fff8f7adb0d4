import { internal, type Principal, routes } from '@sortie/contracts';
import { ask, notFound, request } from '@sortie/service-kit';
import type { Context, Tx } from './context.js';
import type { Scan, TargetFinding } from './generated/client.js';
import { beginEdit, type Edit } from './store/edit.js';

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

/** Locks the finding's target, once the finding is known to be that target's and the caller's. */
export async function beginEditOfFinding(
  tx: Tx,
  context: Context,
  { accountId, actor }: Principal,
  { targetId, id }: Pick<TargetFinding, 'targetId' | 'id'>,
): Promise<Edit> {
  const where = { accountId, targetId, id, appearanceCount: { gt: 0 } };
  if ((await tx.targetFinding.count({ where })) === 0) throw notFound('finding of this target', id);
  return beginEdit(tx, context, where, actor);
}
