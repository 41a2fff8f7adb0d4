import { addSeconds, DAY } from '@sortie/service-kit';
import type { Context } from '../context.js';

/** So that the first run over years of messages is many short statements. */
const ROWS_AT_ONCE = 10_000;

/** Deletes old scans' messages and progress. Statuses and findings stay, so a stream still replays to its end. */
export async function pruneChatter({ db, clock, settings }: Context): Promise<void> {
  const days = settings.SVC_MESSAGE_RETENTION_DAYS;
  if (days === 0) return;
  const endedBefore = addSeconds(clock.now(), -days * DAY);

  let after: bigint | null | undefined = 0n;
  while (typeof after === 'bigint') {
    const rows: { last: bigint | null }[] = await db.$queryRaw`
      WITH deleted AS (
        DELETE FROM scan_messages WHERE id IN (
          SELECT scan_messages.id FROM scan_messages JOIN scans ON scans.id = scan_id
          WHERE scan_messages.id > ${after} AND type IN ('message', 'progress') AND completed_at < ${endedBefore}
          ORDER BY scan_messages.id LIMIT ${ROWS_AT_ONCE}
        ) RETURNING id
      )
      SELECT max(id) AS last FROM deleted`;
    after = rows[0]?.last;
  }
}
