import { Prisma } from '../generated/client.js';
import { iso } from './fragments.js';

/** The person's retest on which `known` is fixed, as a `ManualRetest` or null. Any later change of status ends it. */
export const manualRetestOf = (lastChangeId?: number) =>
  manualRetestIn(
    Prisma.sql`finding_id = known.id ${lastChangeId === undefined ? Prisma.empty : Prisma.sql`AND id <= ${lastChangeId}::bigint`}`,
  );

/** The same, as of those rows of one finding's history that meet the condition. */
export const manualRetestIn = (condition: Prisma.Sql) => Prisma.sql`
  (
    SELECT CASE WHEN retest = 'fixed' THEN json_build_object('by', actor_name, 'at', ${iso('created_at')}, 'note', note) END
    FROM status_changes WHERE ${condition} AND (retest IS NOT NULL OR from_status <> to_status)
    ORDER BY id DESC LIMIT 1
  )`;
