import { Prisma } from '../generated/client.js';

// Where the finding `known` has appeared, up to one scan of its target's.

export const IS_APPEARANCE = Prisma.sql`(seen.target_id, seen.fingerprint) = (known.target_id, known.fingerprint)`;

export const appearancesBy = (scanNumber: number) => Prisma.sql`
  scan_findings AS seen, LATERAL (SELECT id, number, engine FROM scans WHERE id = seen.scan_id LIMIT 1) AS scan
  WHERE ${IS_APPEARANCE} AND scan.number <= ${scanNumber}`;

// In each of these two, the finding's own answer stands unless a later scan gave it, which spares the search.

export const latestAppearanceBy = (scanNumber: number) => Prisma.sql`
  coalesce(
    (SELECT known.latest_appearance_id FROM scans WHERE id = known.last_seen_scan_id AND number <= ${scanNumber}),
    (SELECT seen.id FROM ${appearancesBy(scanNumber)} AND NOT seen.is_outdated ORDER BY scan.number DESC LIMIT 1)
  )`;

export const firstAppearanceBy = (scanNumber: number) => Prisma.sql`
  SELECT known.first_seen_at AS created_at FROM scans WHERE id = known.first_seen_scan_id AND number <= ${scanNumber}
  UNION ALL
  (SELECT min(seen.created_at) FROM ${appearancesBy(scanNumber)})
  LIMIT 1`;

/** The finding's appearance in that scan, or else its latest. */
export const appearanceIn = (scanId: string | null) => Prisma.sql`
  coalesce((SELECT id FROM scan_findings AS seen WHERE ${IS_APPEARANCE} AND scan_id = ${scanId}::uuid), found.id)`;
