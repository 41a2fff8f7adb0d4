import { events, type ScanFacts, type ScanOutcome } from '@sortie/contracts';
import type { Context, Tx } from '../context.js';
import { countBySeverity, countOpenFindings } from '../counts.js';
import { Prisma, type Scan } from '../generated/client.js';
import { lockTarget } from '../locks.js';
import { insertTargetFindings } from '../target-findings.js';
import { changeStatus } from '../triage/change-status.js';
import { countUrlsTested } from './store-coverage.js';

const FIRST_SIGHTING = Prisma.raw('first_seen_scan_id, first_seen_at');
const LAST_SIGHTING = Prisma.raw(
  'latest_appearance_id, severity, engine, login, last_seen_scan_id, last_seen_at',
);

type Ending = Pick<ScanFacts, 'login' | 'startedAt'> & { outcome: ScanOutcome };

/** Turns a scan's findings into appearances of its target's, once. What a failed scan found counts too. */
export async function settleScan(
  tx: Tx,
  context: Context,
  { id }: Scan,
  { outcome, login, startedAt }: Ending,
) {
  const scan = await tx.scan.update({
    where: { id },
    data: { outcome, login, startedAt, settledAt: context.clock.now() },
  });
  const target = await lockTarget(tx, scan);

  const foundDespiteFix = await addAppearances(tx, scan);
  if (outcome === 'completed')
    await changeStatus(tx, context, target, foundDespiteFix, 'open', { type: 'scan', id });

  await context.outbox.add(tx, scan.accountId, events.scanSettled, [
    {
      scanId: id,
      findingsCount: await countBySeverity(tx, id),
      urlsTested: await countUrlsTested(tx, id),
      openFindings: await countOpenFindings(tx, target),
    },
  ]);
}

/**
 * Scans may settle out of order, so first and last go by when each saw the finding.
 * Returns the findings that had been marked fixed before this scan began.
 */
async function addAppearances(tx: Tx, scan: Scan): Promise<string[]> {
  const rows = await tx.$queryRaw<{ id: string }[]>`
    WITH seen AS (
      ${insertTargetFindings(scan, 1)}
      ON CONFLICT (target_id, fingerprint) DO UPDATE SET
        appearance_count = known.appearance_count + 1,
        version = known.version + 1,
        (${FIRST_SIGHTING}) = (${takeWhen(FIRST_SIGHTING, Prisma.sql`excluded.first_seen_at < known.first_seen_at`)}),
        (${LAST_SIGHTING}) = (${takeWhen(LAST_SIGHTING, Prisma.sql`excluded.last_seen_at >= known.last_seen_at`)})
      RETURNING id, user_status, done_at
    )
    SELECT id FROM seen WHERE user_status = 'fixed' AND done_at <= ${scan.startedAt}`;
  return rows.map(({ id }) => id);
}

/** This scan's values where the condition holds, or where the finding has had no appearance yet. */
const takeWhen = (columns: Prisma.Sql, condition: Prisma.Sql) => Prisma.sql`
  SELECT ${columns}
  FROM (SELECT (CASE WHEN ${condition} OR known.appearance_count = 0 THEN excluded ELSE known END).*) AS chosen`;
