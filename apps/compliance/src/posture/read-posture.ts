import { ServiceError } from '@sortie/service-kit';
import type { Freshness } from '@sortie/projection';
import { type Context, kysely, type Tx } from '../context.js';
import type { ControlsByFramework } from '../scoring/assess.js';
import { renewStalePostures } from './store-posture.js';

export type OwnTarget = Freshness & { id: string };
export type StoredPosture = NonNullable<Awaited<ReturnType<typeof findPosture>>>;
export type AssessedPosture = StoredPosture & { controls: ControlsByFramework };

/** Refuses a target that is not the account's, and brings what is kept of it up to date. */
export async function freshenTarget(context: Context, accountId: string, id: string): Promise<OwnTarget> {
  const freshness = await context.projector.freshen(accountId, id);
  await renewStalePostures(context, { targetId: id });
  return { id, ...freshness };
}

/** Undefined only if no scan has completed. Refuses while that is not known, since to show nothing would claim it. */
export async function findPosture(tx: Tx, target: OwnTarget) {
  const { id: targetId, domain } = target;
  const row = await postureOf(tx, targetId).select(['computedAt', 'summary']).executeTakeFirst();
  if (!row && !target.isCurrent) throw notCaughtUp(target);
  return row && { ...row.summary, computedAt: row.computedAt, targetId, domain };
}

const postureOf = (tx: Tx, targetId: string) =>
  kysely(tx).selectFrom('postures').where('targetId', '=', targetId);

/** For a read that takes an absence of rows to mean that nothing has happened. */
export async function freshenOrRefuse(context: Context, accountId: string, id: string): Promise<OwnTarget> {
  const target = await freshenTarget(context, accountId, id);
  if (!target.isCurrent) await findPosture(context.db, target);
  return target;
}

export async function readPosture(tx: Tx, target: OwnTarget): Promise<StoredPosture> {
  const posture = await findPosture(tx, target);
  if (posture) return posture;
  throw new ServiceError(
    'no_posture',
    'This target has no posture, since no scan of it has completed. Scan it first.',
  );
}

/** Gives `read` the posture with its controls, and a view of the findings that gave it. */
export const withControls = <Result>(
  { db }: Context,
  target: OwnTarget,
  read: (posture: AssessedPosture, tx: Tx) => Result | Promise<Result>,
): Promise<Result> =>
  db.$transaction(
    async (tx) => {
      const posture = await readPosture(tx, target);
      const { controls } = await postureOf(tx, target.id).select('controls').executeTakeFirstOrThrow();
      return read({ ...posture, controls }, tx);
    },
    { isolationLevel: 'RepeatableRead' },
  );

export const notCaughtUp = ({ outage }: Freshness): Error =>
  outage ??
  new ServiceError(
    'service_unavailable',
    "This target's latest changes are still being assessed. Try again shortly.",
  );
