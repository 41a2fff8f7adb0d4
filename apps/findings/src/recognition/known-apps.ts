import type { KnownApp, ScanFacts } from '@sortie/contracts';
import type { Tx } from '../context.js';

/**
 * The views of its app that a job needs: those of these scans, and for each login the latest that was accepted.
 * A preview that somebody confirmed speaks for other previews, and not for the target.
 */
export const readKnownApps = (tx: Tx, scan: ScanFacts, scanIds: string[]) => tx.$queryRaw<KnownApp[]>`
  WITH current AS (
    SELECT DISTINCT ON (seen.login, scans.preview) seen.scan_id, seen.login
    FROM app_profiles AS seen JOIN scans ON scans.id = seen.scan_id
    WHERE (seen.target_id, seen.engine) = (${scan.targetId}::uuid, ${scan.engine})
      AND accepted_at IS NOT NULL AND (${scan.preview} OR NOT scans.preview)
    ORDER BY seen.login, scans.preview, accepted_at DESC
  )
  SELECT scan_id AS "scanId", nullif(login, '') AS login, profile, current.scan_id IS NOT NULL AS "isCurrent"
  FROM app_profiles LEFT JOIN current USING (scan_id, login)
  WHERE (target_id, engine) = (${scan.targetId}::uuid, ${scan.engine})
    AND (current.scan_id IS NOT NULL OR scan_id = ANY (${scanIds}::uuid[]))
  ORDER BY scan_id, login`;
