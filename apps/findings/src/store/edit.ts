import type { Context, Tx } from '../context.js';
import type { ActorType, Target } from '../generated/client.js';
import { lockTarget, type TargetKey } from './locks.js';

export interface Actor {
  type: ActorType;
  id?: string;
  name?: string;
}

/** A transaction that holds a target's lock, in which somebody changes its findings. */
export interface Edit {
  tx: Tx;
  context: Context;
  target: Target;
  actor: Actor;
}

export async function beginEdit(tx: Tx, context: Context, key: TargetKey, actor: Actor): Promise<Edit> {
  return { tx, context, actor, target: await lockTarget(tx, key) };
}
