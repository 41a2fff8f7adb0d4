import { events, isOpen, type RetestOutcome, type UserStatus } from '@sortie/contracts';
import type { Severity } from '@sortie/domain';
import { announceReopened } from '../announcing/alerts.js';
import { type Change, recordChanges } from '../announcing/record-changes.js';
import { inChunks } from '../chunks.js';
import type { Context, Tx } from '../context.js';
import { type ActorType, Prisma, type Target } from '../generated/client.js';
import { dueAfter, dueDaysOf } from './due-days.js';

export interface Actor {
  type: ActorType;
  id?: string;
  name?: string;
}

/** What is left out stays as it is. */
export interface StatusChange {
  id: string;
  to?: UserStatus;
  note?: string;
  acceptedUntil?: string | null;
  /** What the actor found, by a retest of their own. It needs a note. */
  retest?: RetestOutcome;
}

interface Changed {
  findingId: string;
  version: number;
  severity: Severity;
  from: UserStatus;
  to: UserStatus;
  retest: RetestOutcome | null;
  /** It needed a review, and this was one. */
  isReview: boolean;
}

/**
 * The only way that a finding's status changes, so that every change has its dates, its history and its event.
 * Returns the ids of those that changed or gained a note. The target must be locked.
 */
export async function changeStatus(
  tx: Tx,
  context: Context,
  target: Target,
  changes: StatusChange[],
  actor: Actor,
): Promise<string[]> {
  if (changes.length === 0) return [];
  const { clock, outbox } = context;
  const changedAt = clock.now();
  const now = Prisma.sql`${changedAt}::timestamptz`;
  const dueAt = dueAfter(now, await dueDaysOf(tx, target.accountId));
  const changedIds: string[] = [];

  for (const chunk of inChunks(changes)) {
    const changed = await tx.$queryRaw<Changed[]>`
      WITH wanted AS (${resolve(chunk)}), changed AS (
        UPDATE target_findings SET
          user_status = to_status, accepted_until = until, version = version + 1, updated_at = ${now},
          done_at = CASE WHEN NOT is_done THEN NULL WHEN to_status = user_status THEN done_at ELSE ${now} END,
          due_at = CASE WHEN NOT is_done AND done_at IS NOT NULL THEN ${dueAt} ELSE due_at END,
          archived_at = CASE WHEN is_done THEN archived_at END,
          needs_review = needs_review AND NOT is_decision,
          triaged_severity = CASE WHEN is_decision THEN severity ELSE triaged_severity END
        FROM wanted
        WHERE id = finding_id AND (
          to_status <> user_status OR until IS DISTINCT FROM accepted_until OR note IS NOT NULL
          OR is_review
        )
        RETURNING wanted.*, version, severity, triaged_severity
      ), history AS (
        INSERT INTO status_changes (
          finding_id, from_status, to_status, retest, note, accepted_until, triaged_severity, actor_type, actor_id,
          actor_name, created_at
        )
        SELECT
          finding_id, from_status, to_status, retest, note, until,
          CASE WHEN is_decision OR sets_expiry THEN triaged_severity END,
          ${actor.type}::actor_type, ${actor.id ?? null}::uuid, ${actor.name ?? null}, ${now}
        FROM changed
      )
      SELECT
        finding_id AS "findingId", version, severity::text, from_status::text AS "from", to_status::text AS "to",
        retest::text, is_review AS "isReview"
      FROM changed`;

    const moves = changed
      .filter(({ from, to }) => from !== to)
      .map(({ isReview, retest, ...move }) => ({
        ...move,
        targetId: target.id,
        ...(retest === 'fixed' && { manualRetest: { by: actor.name ?? '', at: changedAt.toISOString() } }),
      }));
    await outbox.add(tx, target.accountId, events.findingStatusChanged, moves);
    await recordChanges(
      tx,
      context,
      target,
      changed.flatMap(toChange),
      actor.type === 'scan' ? actor.id : undefined,
    );
    // A scan announces its own, and what needed a review was announced when it got worse.
    const reopened = changed.filter(({ from, to, isReview }) => !isOpen(from) && isOpen(to) && !isReview);
    if (actor.type !== 'scan')
      await announceReopened(
        tx,
        context,
        target,
        reopened.map(({ findingId }) => findingId),
      );
    changedIds.push(...changed.map(({ findingId }) => findingId));
  }
  return changedIds;
}

/** A move between the open statuses is no news, and neither is a note. */
function toChange({ findingId, from, to, retest, isReview }: Changed): Change[] {
  if (isOpen(to)) return isOpen(from) ? [] : [{ findingId, change: 'reopened' }];
  return from !== to || isReview || retest === 'fixed' ? [{ findingId, change: 'closed' }] : [];
}

/** Each change with its gaps filled in from the finding. Only an accepted risk has an expiry. */
function resolve(changes: StatusChange[]): Prisma.Sql {
  const rows = changes.map((change) => ({ ...change, keepsExpiry: change.acceptedUntil === undefined }));
  return Prisma.sql`
    SELECT
      change.id AS finding_id, user_status AS from_status, to_status, retest, note, "to" IS NOT NULL AS is_decision,
      to_status NOT IN ('open', 'in_progress') AS is_done, needs_review AND "to" IS NOT NULL AS is_review,
      NOT "keepsExpiry" AS sets_expiry,
      CASE WHEN to_status <> 'accepted_risk' THEN NULL WHEN "keepsExpiry" THEN accepted_until ELSE "acceptedUntil" END AS until
    FROM json_to_recordset(${JSON.stringify(rows)}::text::json)
      AS change (id uuid, "to" user_status, retest retest_outcome, note text, "acceptedUntil" timestamptz, "keepsExpiry" boolean)
    JOIN target_findings USING (id), coalesce("to", user_status) AS to_status`;
}
