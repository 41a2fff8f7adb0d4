import { routes, type TargetFinding } from '@sortie/contracts';
import { operation } from '../context.js';
import { checkOwnTarget } from '../ownership.js';
import { iso, JOIN_LATEST, MATCHED_ON } from './fragments.js';

export const listTargetFindings = operation(
  routes.findings.listForTarget,
  async ({ input, caller }, context) => {
    const { targetId, includeArchived } = input;
    await checkOwnTarget(context, caller, targetId);

    const findings = await context.db.$queryRaw<TargetFinding[]>`
    SELECT
      known.id, known.severity::text AS severity, found.title, known.user_status::text AS "userStatus",
      found.affected_url AS "affectedEndpoint", found.cwe_id AS cwe, found.locations, ${MATCHED_ON} AS "matchedOn",
      json_build_object(
        'targetId', known.target_id,
        'fingerprint', known.fingerprint,
        'firstSeenScanId', known.first_seen_scan_id,
        'lastSeenScanId', known.last_seen_scan_id,
        'appearanceCount', known.appearance_count,
        'doneAt', ${iso('known.done_at')},
        'archivedAt', ${iso('known.archived_at')},
        'isArchived', known.archived_at IS NOT NULL,
        'appearances', (
          SELECT json_agg(
            json_build_object('scanId', scan_id, 'severity', severity, 'detectedAt', ${iso('created_at')})
            ORDER BY created_at, scan_id
          )
          FROM scan_findings
          WHERE (target_id, fingerprint) = (known.target_id, known.fingerprint)
            AND scan_id NOT IN (SELECT id FROM scans WHERE target_id = ${targetId}::uuid AND settled_at IS NULL)
        )
      ) AS lifecycle
    FROM target_findings AS known ${JOIN_LATEST}
    WHERE known.target_id = ${targetId}::uuid AND known.appearance_count > 0
      AND (${includeArchived} OR known.archived_at IS NULL)
    ORDER BY known.first_seen_at DESC, known.severity, known.id`;
    return { findings };
  },
);
