import { inChunks } from '../chunks.js';
import { Prisma } from '../generated/client.js';
import { JOIN_LATEST, LOCATIONS } from '../reading/fragments.js';
import { isFixedInFile } from '../target-findings.js';
import { nextLocations, type Resighting, undoesProof } from './next-locations.js';
import type { Settling } from './settling.js';

/** `seen` is the scan's finding, `known` the target's, and `found` its latest appearance so far. */
const RESIGHTINGS = Prisma.sql`
  scan_findings AS seen
  JOIN LATERAL (
    SELECT * FROM target_findings WHERE (target_id, fingerprint) = (seen.target_id, seen.fingerprint) LIMIT 1
  ) AS known ON known.appearance_count > 0 ${JOIN_LATEST}`;

/** Updates the locations of the findings that a scan saw elsewhere than before. It must run before they appear. */
export async function trackLocations({ tx, scan, evidence }: Settling): Promise<void> {
  const moved = await tx.$queryRaw<{ id: string }[]>`
    SELECT seen.id FROM ${RESIGHTINGS}
    WHERE seen.scan_id = ${scan.id}::uuid AND NOT ${isFixedInFile('seen')} AND seen.locations <> ${LOCATIONS}`;

  for (const chunk of inChunks(moved)) {
    const findings = await tx.$queryRaw<(Resighting & { id: string })[]>`
      SELECT
        known.id, known.engine, known.login, known.last_seen_at AS "lastSeenAt", known.verified_at AS "verifiedAt",
        ${LOCATIONS} AS locations, seen.tool, seen.rule, seen.method, seen.parameter, seen.scope = 'code' AS "isCode",
        seen.created_at AS "seenAt", seen.locations AS "seenIn"
      FROM ${RESIGHTINGS} WHERE seen.id = ANY (${chunk.map(({ id }) => id)}::uuid[])`;

    const rows = findings.map((finding) => ({
      id: finding.id,
      locations: nextLocations(finding, evidence),
      isUnproven: undoesProof(finding, evidence),
    }));
    await tx.$executeRaw`
      UPDATE target_findings AS known SET
        locations = next.locations,
        presence = CASE WHEN "isUnproven" THEN 'not_retested' ELSE presence END,
        verified_at = CASE WHEN NOT "isUnproven" THEN verified_at END
      FROM json_to_recordset(${JSON.stringify(rows)}::text::json) AS next (id uuid, locations text[], "isUnproven" boolean)
      WHERE known.id = next.id`;
  }
}
