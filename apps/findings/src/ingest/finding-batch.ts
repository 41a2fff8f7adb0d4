import { randomBytes } from 'node:crypto';
import { CopyWriter } from './copy-writer.js';
import type { MergedFinding } from './merge-findings.js';

/** Findings in the forms that PostgreSQL takes them in, so that they can be prepared on another thread. */
export interface FindingBatch {
  /** Those that are new to their scan, as the input of a binary `COPY` of `COPIED_COLUMNS`. */
  rows: Uint8Array<ArrayBuffer>;
  rowCount: number;
  /** Those that it has already, as JSON. Undefined for none. */
  repeats: string | undefined;
}

export interface ScanSoFar {
  id: string;
  targetId: string;
  findingCount: number;
}

export const COPIED_COLUMNS = `
  id, scan_id, target_id, position, created_at, updated_at, fingerprint, identity_version, tool, rule, location, method,
  parameter, anchor, rule_id, scope, title, severity, cvss_score, cvss_vector, cwe_id, description, evidence, reproduction,
  remediation, affected_url, line, agent, login, locations, file_triage`;

const COLUMN_COUNT = COPIED_COLUMNS.split(',').length;
const UUID_BYTES = 16;

/** `findings` must be merged. Those whose fingerprints are not among `stored` take the scan's next positions. */
export function toBatch(
  scan: ScanSoFar,
  findings: MergedFinding[],
  stored: ReadonlySet<string>,
): FindingBatch {
  const fresh = findings.filter(({ fingerprint }) => !stored.has(fingerprint));
  const repeats = findings.filter(({ fingerprint }) => stored.has(fingerprint));
  return {
    rows: toRows(scan, fresh),
    rowCount: fresh.length,
    repeats: repeats.length > 0 ? JSON.stringify(repeats) : undefined,
  };
}

function toRows(scan: ScanSoFar, findings: MergedFinding[]): Uint8Array<ArrayBuffer> {
  const [scanId, targetId] = [bytesOfId(scan.id), bytesOfId(scan.targetId)];
  // Drawn at once, since each draw costs more than the rest of a row.
  const random = randomBytes(findings.length * UUID_BYTES);
  const copy = new CopyWriter();

  for (const [index, finding] of findings.entries()) {
    const createdAt = Date.parse(finding.createdAt);
    copy
      .row(COLUMN_COUNT)
      .uuid(asUuidV7(random.subarray(index * UUID_BYTES, (index + 1) * UUID_BYTES), createdAt))
      .uuid(scanId)
      .uuid(targetId)
      .integer(scan.findingCount + index, 4)
      .timestamptz(createdAt)
      .timestamptz(createdAt)
      .text(finding.fingerprint)
      .integer(finding.version, 2)
      .text(finding.tool)
      .text(finding.rule)
      .text(finding.location)
      .text(finding.method)
      .text(finding.parameter)
      .text(finding.anchor)
      .text(finding.ruleId)
      .text(finding.scope)
      .text(finding.title)
      .text(finding.severity)
      .float8(finding.cvssScore)
      .text(finding.cvssVector)
      .text(finding.cweId)
      .text(finding.description)
      .text(finding.evidence)
      .texts(finding.reproduction)
      .text(finding.remediation)
      .text(finding.affectedUrl)
      .integer(finding.line, 4)
      .text(finding.agent)
      .text(finding.login)
      .texts(finding.locations)
      .jsonb(finding.fileTriage);
  }
  return copy.end();
}

const bytesOfId = (id: string): Buffer => Buffer.from(id.replaceAll('-', ''), 'hex');

/** Writes the time, the version and the variant over 16 random bytes. */
function asUuidV7(random: Buffer, epochMs: number): Buffer {
  random.writeUIntBE(epochMs, 0, 6);
  random.writeUInt32BE(((random.readUInt32BE(6) & 0x0fff3fff) | 0x70008000) >>> 0, 6);
  return random;
}
