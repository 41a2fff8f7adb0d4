import { MAX_LOCATIONS } from '@sortie/contracts';
import type { Tx } from '../context.js';
import { Prisma, type Scan } from '../generated/client.js';
import type { MergedFinding } from './merge-findings.js';

/** What the worse of two results with one identity brings with it. */
const WORDING = Prisma.raw(`
  title, severity, cvss_score, cvss_vector, cwe_id, description, evidence, reproduction, remediation,
  affected_url, agent`);

/**
 * Stores any number of findings in one statement, merging them with those of the scan's earlier batches
 * by the rules of `mergeFindings`. New ones take the next positions. The scan must be locked.
 */
export async function storeFindings(tx: Tx, scan: Scan, findings: MergedFinding[]): Promise<void> {
  if (findings.length === 0) return;
  const rows = JSON.stringify(findings.map((finding, arrival) => ({ ...finding, arrival })));

  await tx.$executeRaw`
    WITH earlier AS (SELECT fingerprint FROM scan_findings WHERE scan_id = ${scan.id}::uuid)
    INSERT INTO scan_findings AS stored (
      id, scan_id, target_id, fingerprint, identity_version, tool, rule, location, method, parameter, rule_id, scope,
      ${WORDING}, locations, created_at, updated_at, position
    )
    SELECT
      id, ${scan.id}::uuid, ${scan.targetId}::uuid, fingerprint, version, tool, rule, location, method, parameter,
      "ruleId", scope, title, severity, "cvssScore", "cvssVector", "cweId", description, evidence, reproduction,
      remediation, "affectedUrl", agent, locations, "createdAt", "createdAt",
      (SELECT count(*) FROM earlier) - 1
        + count(*) FILTER (WHERE fingerprint NOT IN (SELECT fingerprint FROM earlier)) OVER (ORDER BY arrival)
    FROM json_to_recordset(${rows}::text::json) AS incoming (
      arrival int, id uuid, fingerprint text, version smallint, tool text, rule text, location text, method text,
      parameter text, "ruleId" text, scope finding_scope, title text, severity severity, "cvssScore" float8,
      "cvssVector" text, "cweId" text, description text, evidence text, reproduction text[], remediation text,
      "affectedUrl" text, agent text, locations text[], "createdAt" timestamptz
    )
    ON CONFLICT (target_id, fingerprint, scan_id) DO UPDATE SET
      (${WORDING}) = (
        SELECT ${WORDING} FROM (SELECT (CASE WHEN excluded.severity < stored.severity THEN excluded ELSE stored END).*) AS worse
      ),
      locations = (
        stored.locations || ARRAY(SELECT url FROM unnest(excluded.locations) AS url WHERE url <> ALL (stored.locations))
      )[1:${MAX_LOCATIONS}]`;
}
