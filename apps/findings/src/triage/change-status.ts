import { events, type UserStatus } from '@sortie/contracts';
import type { Severity } from '@sortie/domain';
import type { Context, Tx } from '../context.js';
import type { ActorType, Target } from '../generated/client.js';

const DONE_STATUSES: readonly UserStatus[] = ['fixed', 'accepted_risk', 'false_positive'];

export interface Actor {
  type: ActorType;
  id: string;
  name?: string;
}

/**
 * The only way that a finding's status changes, so that every change has its history and its event.
 * Findings that have the status already are left alone. The target must be locked.
 */
export async function changeStatus(
  tx: Tx,
  { clock, outbox }: Context,
  target: Target,
  ids: string[],
  to: UserStatus,
  actor: Actor,
) {
  if (ids.length === 0) return;
  const now = clock.now();
  const isDone = DONE_STATUSES.includes(to);

  const changed = await tx.$queryRaw<
    { findingId: string; version: number; severity: Severity; from: UserStatus }[]
  >`
    WITH changed AS (
      UPDATE target_findings AS finding
      SET user_status = ${to}::user_status, version = finding.version + 1, updated_at = ${now},
        done_at = ${isDone ? now : null}, archived_at = CASE WHEN ${isDone} THEN finding.archived_at END
      FROM target_findings AS before
      WHERE finding.id = ANY (${ids}::uuid[]) AND before.id = finding.id AND finding.user_status <> ${to}::user_status
      RETURNING finding.id, finding.version, finding.severity, before.user_status AS from_status
    ), history AS (
      INSERT INTO status_changes (finding_id, from_status, to_status, actor_type, actor_id, actor_name, created_at)
      SELECT id, from_status, ${to}::user_status, ${actor.type}::actor_type, ${actor.id}::uuid, ${actor.name ?? null}, ${now}
      FROM changed
    )
    SELECT id AS "findingId", version, severity::text, from_status::text AS "from" FROM changed`;

  const changes = changed.map((change) => ({ ...change, targetId: target.id, to }));
  await outbox.add(tx, target.accountId, events.findingStatusChanged, changes);
}
