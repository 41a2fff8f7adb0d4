import type { Tx } from '../context.js';
import type { Scan } from '../generated/client.js';
import { JOIN_KNOWN } from '../reading/fragments.js';
import { insertTargetFindings } from '../target-findings.js';
import { dueDaysOf } from './due-days.js';

/**
 * The target's findings, on which a status lives, for some of a scan's. One that does not exist yet, because its
 * first scan is running or is a preview, is made with no appearance. The target must be locked.
 */
export async function targetFindingIdsOf(tx: Tx, scan: Scan, scanFindingIds: string[]): Promise<string[]> {
  await tx.$executeRaw`
    ${insertTargetFindings(scan, 0, await dueDaysOf(tx, scan.accountId))}
      AND id = ANY (${scanFindingIds}::uuid[]) AND counterpart IS NULL
    ON CONFLICT DO NOTHING`;

  const rows = await tx.$queryRaw<{ id: string }[]>`
    SELECT DISTINCT known.id FROM scan_findings AS found ${JOIN_KNOWN} WHERE found.id = ANY (${scanFindingIds}::uuid[])`;
  return rows.map(({ id }) => id);
}
