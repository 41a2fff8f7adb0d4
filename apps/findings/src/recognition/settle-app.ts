import type { Settling } from '../lifecycle/settling.js';

/** Keeps a scan's view of the app with the findings that it saw. It must run once they have appeared. */
export async function settleApp({ tx, scan, evidence }: Settling): Promise<void> {
  await tx.inconclusive.deleteMany({ where: { scanId: scan.id } });
  if (scan.preview) return;

  // A scan that broke off may not have said what it doubted.
  const isAccepted = evidence.outcome === 'completed' && evidence.appNotSeen === null;
  await tx.$executeRaw`
    UPDATE target_findings AS known SET app_scan_id = seen.scan_id
    FROM app_profiles AS seen
    WHERE seen.scan_id = ${scan.id}::uuid AND seen.login = coalesce(known.login, '')
      AND (known.target_id, known.last_seen_scan_id) = (seen.target_id, seen.scan_id)
      AND (${isAccepted} OR known.first_seen_scan_id = seen.scan_id)`;
  if (!isAccepted) return;

  await tx.appProfile.updateMany({ where: { scanId: scan.id }, data: { acceptedAt: evidence.beganAt } });
  // A view that this one replaces goes, unless a finding or a person's word rests on it.
  await tx.$executeRaw`
    DELETE FROM app_profiles AS earlier USING app_profiles AS latest, scans
    WHERE latest.scan_id = ${scan.id}::uuid
      AND (earlier.target_id, earlier.engine, earlier.login) = (latest.target_id, latest.engine, latest.login)
      AND scans.id = earlier.scan_id AND scans.settled_at < latest.accepted_at AND earlier.confirmed_by IS NULL
      AND earlier.scan_id NOT IN (
        SELECT app_scan_id FROM target_findings WHERE target_id = ${scan.targetId}::uuid AND app_scan_id IS NOT NULL
      )`;
}
