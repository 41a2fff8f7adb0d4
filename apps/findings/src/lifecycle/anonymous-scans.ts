import type { Tx } from '../context.js';
import type { Scan } from '../generated/client.js';

/** When somebody last confirmed that a scan without a login saw the target's app. A preview speaks only for previews. */
export async function findAnonymousConfirmation(tx: Tx, scan: Scan): Promise<string | undefined> {
  const [{ at }] = await tx.$queryRaw<[{ at: Date | null }]>`
    SELECT max(accepted_at) AS at FROM app_profiles AS seen JOIN scans ON scans.id = scan_id
    WHERE (seen.target_id, seen.engine) = (${scan.targetId}::uuid, ${scan.engine}) AND confirmed_by IS NOT NULL
      AND scans.login IS NULL AND (${scan.preview} OR NOT scans.preview)`;
  return at?.toISOString();
}
