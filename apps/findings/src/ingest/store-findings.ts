import { MAX_LOCATIONS } from '@sortie/contracts';
import type { Tx } from '../context.js';
import { Prisma, type Scan } from '../generated/client.js';
import type { MergedFinding } from './merge-findings.js';

/** What the worse of two results with one identity brings with it. */
const WORDING = Prisma.raw(`
  title, severity, cvss_score, cvss_vector, cwe_id, description, evidence, reproduction, remediation,
  affected_url, line, agent`);

/**
 * Stores any number of findings in one statement, merging them with those of the scan's earlier batches
 * by the rules of `mergeFindings`. New ones take the next positions. The scan must be locked.
 */
export async function storeFindings(tx: Tx, scan: Scan, findings: MergedFinding[]): Promise<void> {
  if (findings.length === 0) return;
  const rows = JSON.stringify(await withPositions(tx, scan, findings));

  await tx.$executeRaw`
    INSERT INTO scan_findings AS stored (
      id, scan_id, target_id, fingerprint, identity_version, tool, rule, location, method, parameter, anchor, rule_id,
      scope, ${WORDING}, login, locations, file_triage, created_at, updated_at, position
    )
    SELECT
      uuid_v7("createdAt"), ${scan.id}::uuid, ${scan.targetId}::uuid, fingerprint, version, tool, rule, location, method,
      parameter, anchor, "ruleId", scope, title, severity, "cvssScore", "cvssVector", "cweId", description, evidence,
      reproduction, remediation, "affectedUrl", line, agent, login, locations, "fileTriage", "createdAt", "createdAt", position
    FROM json_to_recordset(${rows}::text::json) AS incoming (
      position int, fingerprint text, version smallint, tool text, rule text, location text, method text, parameter text,
      anchor text, "ruleId" text, scope finding_scope, title text, severity severity, "cvssScore" float8,
      "cvssVector" text, "cweId" text, description text, evidence text, reproduction text[], remediation text,
      "affectedUrl" text, line int, agent text, login text, locations text[], "fileTriage" jsonb, "createdAt" timestamptz
    )
    ON CONFLICT (target_id, fingerprint, scan_id) DO UPDATE SET
      (${WORDING}) = (
        SELECT ${WORDING} FROM (SELECT (CASE WHEN excluded.severity < stored.severity THEN excluded ELSE stored END).*) AS worse
      ),
      login = CASE WHEN stored.login = '' THEN excluded.login ELSE stored.login END,
      file_triage = CASE WHEN stored.file_triage->'status' = excluded.file_triage->'status' THEN stored.file_triage END,
      locations = (
        stored.locations || ARRAY(SELECT url FROM unnest(excluded.locations) AS url WHERE url <> ALL (stored.locations))
      )[1:${MAX_LOCATIONS}]`;
}

/** A finding that the scan already has keeps its position, whatever it is given here. */
async function withPositions(tx: Tx, scan: Scan, findings: MergedFinding[]) {
  const stored = await tx.$queryRaw<{ fingerprint: string }[]>`
    SELECT fingerprint FROM scan_findings
    WHERE target_id = ${scan.targetId}::uuid AND scan_id = ${scan.id}::uuid
      AND fingerprint = ANY (${findings.map(({ fingerprint }) => fingerprint)}::text[])`;
  const known = new Set(stored.map(({ fingerprint }) => fingerprint));

  const added = findings.length - known.size;
  const { findingCount } = await tx.scan.update({
    where: { id: scan.id },
    data: { findingCount: { increment: added } },
  });
  let next = findingCount - added;
  return findings.map((finding) => ({ ...finding, position: known.has(finding.fingerprint) ? 0 : next++ }));
}
