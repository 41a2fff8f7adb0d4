import { Prisma } from '../generated/client.js';
import { iso } from '../reading/fragments.js';

// How the finding `known` was triaged, up to one change of its target's.

const historyBy = (lastChangeId: number) => Prisma.sql`
  status_changes WHERE finding_id = known.id AND id <= ${lastChangeId}::bigint`;

export const triageBy = (lastChangeId: number) => Prisma.sql`
  SELECT
    (array_agg(to_status::text ORDER BY id DESC))[1] AS status,
    (array_agg(${iso('accepted_until')} ORDER BY id DESC))[1] AS accepted_until,
    (array_agg(triaged_severity ORDER BY id DESC) FILTER (WHERE triaged_severity IS NOT NULL))[1] AS severity,
    max(id) FILTER (WHERE from_status <> to_status) AS decision_id,
    json_agg(
      json_build_object(
        'to', to_status, 'at', ${iso('created_at')}, 'isOnArrival', (actor_id = known.first_seen_scan_id) IS TRUE
      ) ORDER BY id
    ) FILTER (WHERE from_status <> to_status) AS transitions
  FROM ${historyBy(lastChangeId)}`;

/** The reason is the last note since it was accepted. */
export const acceptanceBy = (lastChangeId: number) => decisionBy(lastChangeId, Prisma.sql`id DESC`);

/** The reason is the first note of whoever dismissed or last reviewed it, so that no later remark can replace it. */
export const dismissalBy = (lastChangeId: number) =>
  decisionBy(
    lastChangeId,
    Prisma.sql`id < history.id, id`,
    Prisma.sql`(id <= history.id OR actor_id = history.actor_id)`,
  );

/** A note alone has none, and is passed over. */
const PREVIOUS_SEVERITY = Prisma.sql`(
  array_agg(triaged_severity) FILTER (WHERE triaged_severity IS NOT NULL)
    OVER (ORDER BY id DESC ROWS BETWEEN 1 FOLLOWING AND UNBOUNDED FOLLOWING)
)[1]`;

/** Whoever last set its status or its expiry, or reviewed it, answers for it. */
const decisionBy = (
  lastChangeId: number,
  noteOrder: Prisma.Sql,
  mayBeReason = Prisma.sql`true`,
) => Prisma.sql`
  (
    SELECT json_build_object(
      'by', actor_name, 'at', ${iso('created_at')},
      'note', (
        SELECT note FROM ${historyBy(lastChangeId)} AND id >= triage.decision_id
          AND note IS NOT NULL AND retest IS NULL AND actor_type <> 'system' AND ${mayBeReason}
        ORDER BY ${noteOrder} LIMIT 1
      )
    )
    FROM (
      SELECT *,
        from_status <> to_status OR accepted_until IS DISTINCT FROM lag(accepted_until) OVER earlier
          OR triaged_severity <> ${PREVIOUS_SEVERITY} AS is_decision
      FROM ${historyBy(lastChangeId)} WINDOW earlier AS (ORDER BY id)
    ) AS history
    WHERE is_decision ORDER BY id DESC LIMIT 1
  )`;
