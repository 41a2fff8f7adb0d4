import { isOpen, type Principal, type Triage } from '@sortie/contracts';
import { invalid } from '@sortie/service-kit';
import type { Context, Tx } from '../context.js';
import type { Target } from '../generated/client.js';
import { announceTriage } from './announce-triage.js';
import { changeStatus } from './change-status.js';

/** What a person asks for, by whichever route. Returns how many findings changed. The target must be locked. */
export async function applyTriage(
  tx: Tx,
  context: Context,
  target: Target,
  { ids, caller, triage }: { ids: string[]; caller: Principal; triage: Triage },
): Promise<number> {
  const { userStatus, note, acceptedUntil, dueAt, archived } = triage;
  const now = context.clock.now();
  await checkTriage(tx, ids, triage, now);

  const changed = new Set(
    await changeStatus(
      tx,
      context,
      target,
      ids.map((id) => ({ id, to: userStatus, note, acceptedUntil })),
      caller.actor,
    ),
  );

  const edited = await tx.$queryRaw<{ id: string }[]>`
    UPDATE target_findings AS known
    SET (due_at, archived_at, version, updated_at) = (wanted.due_at, wanted.archived_at, version + 1, ${now})
    FROM (
      SELECT id,
        CASE WHEN ${dueAt === undefined} THEN due_at ELSE ${dueAt ?? null}::timestamptz END AS due_at,
        CASE WHEN ${archived === undefined} THEN archived_at WHEN ${archived === true} THEN coalesce(archived_at, ${now}) END AS archived_at
      FROM target_findings WHERE id = ANY (${ids}::uuid[])
    ) AS wanted
    WHERE known.id = wanted.id AND (known.due_at, known.archived_at) IS DISTINCT FROM (wanted.due_at, wanted.archived_at)
    RETURNING known.id`;
  for (const { id } of edited) changed.add(id);

  await announceTriage(tx, context, target);
  return changed.size;
}

async function checkTriage(
  tx: Tx,
  ids: string[],
  { userStatus, acceptedUntil, archived }: Triage,
  now: Date,
) {
  if (!acceptedUntil && !archived) return;
  if (acceptedUntil && new Date(acceptedUntil) <= now)
    throw invalid('acceptedUntil', 'Use a time in the future');

  const findings = await tx.targetFinding.findMany({
    where: { id: { in: ids } },
    select: { id: true, userStatus: true },
  });
  for (const { id, userStatus: current } of findings) {
    const status = userStatus ?? current;
    if (acceptedUntil && status !== 'accepted_risk')
      throw invalid(
        'acceptedUntil',
        `Only an accepted risk expires, and the finding ${id} would be ${status}`,
      );
    if (archived && isOpen(status))
      throw invalid(
        'archived',
        `The finding ${id} would be ${status}. Mark it as fixed, or dismiss it, first`,
      );
  }
}
