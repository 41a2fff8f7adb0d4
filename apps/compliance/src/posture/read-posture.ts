import { ServiceError } from '@sortie/service-kit';
import type { Freshness } from '@sortie/projection';
import type { Context, Tx } from '../context.js';
import type { Prisma } from '../generated/client.js';
import type { ControlsByFramework, Summary } from '../scoring/assess.js';
import { renewStalePostures } from './store-posture.js';

export interface StoredPosture extends Summary {
  targetId: string;
  computedAt: Date;
}

export interface OwnTarget extends Freshness {
  id: string;
}

/** Refuses a target that is not the account's, and brings what is kept of it up to date. */
export async function freshenTarget(context: Context, accountId: string, id: string): Promise<OwnTarget> {
  const freshness = await context.projector.freshen(accountId, id);
  await renewStalePostures(context, { targetId: id });
  return { id, ...freshness };
}

export async function findPostures(tx: Tx, where: Prisma.PostureWhereInput): Promise<StoredPosture[]> {
  const rows = await tx.posture.findMany({
    where,
    select: { targetId: true, computedAt: true, summary: true },
    orderBy: { targetId: 'asc' },
  });
  return rows.map(({ summary, ...row }) => ({ ...row, ...(summary as unknown as Summary) }));
}

/** Undefined only if no scan has completed. Refuses while that is not known, since to show nothing would claim it. */
export async function findPosture(tx: Tx, target: OwnTarget): Promise<StoredPosture | undefined> {
  const [posture] = await findPostures(tx, { targetId: target.id });
  if (!posture && !target.isCurrent) throw notCaughtUp(target);
  return posture;
}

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

export interface AssessedPosture extends StoredPosture {
  controls: ControlsByFramework;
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
      const { controls } = await tx.posture.findUniqueOrThrow({
        where: { targetId: target.id },
        select: { controls: true },
      });
      return read({ ...posture, controls: controls as ControlsByFramework }, tx);
    },
    { isolationLevel: 'RepeatableRead' },
  );

export const notCaughtUp = ({ outage }: Freshness): Error =>
  outage ??
  new ServiceError(
    'service_unavailable',
    "This target's latest changes are still being assessed. Try again shortly.",
  );
