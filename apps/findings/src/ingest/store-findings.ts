import { MAX_LOCATIONS } from '@sortie/contracts';
import { withAttachment } from '@sortie/service-kit';
import type { Tx } from '../context.js';
import { Prisma, type Scan } from '../generated/client.js';
import { COPIED_COLUMNS, type FindingBatch, toBatch } from './finding-batch.js';
import type { MergedFinding } from './merge-findings.js';

/** What the worse of two results with one identity brings with it. */
const WORDING = Prisma.raw(`
  title, severity, cvss_score, cvss_vector, cwe_id, description, evidence, reproduction, remediation,
  affected_url, line, agent`);

/** Adds merged findings to those of the scan's earlier batches. The scan must be locked, and read since its last batch. */
export async function storeFindings(tx: Tx, scan: Scan, findings: MergedFinding[]): Promise<void> {
  if (findings.length === 0) return;
  await storeBatch(tx, scan, toBatch(scan, findings, await findStored(tx, scan, findings)));
}

/** In three statements at most, however many findings it has. */
export async function storeBatch(
  tx: Tx,
  scan: Scan,
  { rows, rowCount, repeats }: FindingBatch,
): Promise<void> {
  if (rowCount > 0) {
    await withAttachment(
      rows,
      (input) => tx.$executeRaw`
        COPY scan_findings (${Prisma.raw(COPIED_COLUMNS)}) FROM STDIN (FORMAT binary) /* ${input} */`,
    );
    await tx.$executeRaw`UPDATE scans SET finding_count = finding_count + ${rowCount} WHERE id = ${scan.id}::uuid`;
  }
  if (repeats) await withAttachment(repeats, (json) => mergeRepeats(tx, scan, json));
}

async function findStored(tx: Tx, scan: Scan, findings: MergedFinding[]): Promise<Set<string>> {
  if (scan.findingCount === 0) return new Set();
  const stored = await withAttachment(
    findings.map(({ fingerprint }) => fingerprint).join(),
    (list) => tx.$queryRaw<{ fingerprint: string }[]>`
      SELECT given.fingerprint FROM unnest(string_to_array(${list}, ',')) AS given (fingerprint)
      JOIN LATERAL (
        SELECT FROM scan_findings
        WHERE (target_id, fingerprint, scan_id) = (${scan.targetId}::uuid, given.fingerprint, ${scan.id}::uuid) LIMIT 1
      ) AS stored ON true`,
  );
  return new Set(stored.map(({ fingerprint }) => fingerprint));
}

/** By the rules of `mergeFindings`. Every row conflicts, which finds its match by index however stale the statistics are. */
const mergeRepeats = (tx: Tx, scan: Scan, json: string) => tx.$executeRaw`
  INSERT INTO scan_findings AS stored (
    id, scan_id, target_id, fingerprint, identity_version, tool, rule, location, scope, ${WORDING}, login, locations,
    file_triage, created_at, updated_at, position
  )
  SELECT
    gen_random_uuid(), ${scan.id}::uuid, ${scan.targetId}::uuid, fingerprint, version, tool, rule, location, scope, title,
    severity, "cvssScore", "cvssVector", "cweId", description, evidence, reproduction, remediation, "affectedUrl", line,
    agent, login, locations, "fileTriage", "createdAt", "createdAt", 0
  FROM json_to_recordset(${json}::text::json) AS incoming (
    fingerprint text, version smallint, tool text, rule text, location text, scope finding_scope, title text,
    severity severity, "cvssScore" float8, "cvssVector" text, "cweId" text, description text, evidence text,
    reproduction text[], remediation text, "affectedUrl" text, line int, agent text, login text, locations text[],
    "fileTriage" jsonb, "createdAt" timestamptz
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
