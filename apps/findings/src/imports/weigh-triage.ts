import { IMPORT_ENGINE, type ScanWarning } from '@sortie/contracts';
import { counted } from '@sortie/domain';
import type { Tx } from '../context.js';
import { Prisma, type Scan } from '../generated/client.js';
import type { ImportedFile } from '../lifecycle/settling.js';
import {
  IS_DISMISSED_BY_FILE,
  IS_OPEN_TO_FILES,
  isOpenStatus,
  JOIN_KNOWN,
  JOIN_LATEST,
  KNOWN_STATUS,
} from '../reading/fragments.js';
import { isFixedInFile } from '../target-findings.js';

// What a file may do to each status is decided once, and written into its findings' `file_triage`, so that settling
// and every later read of a preview agree on it.

const IS_UNKNOWN = Prisma.sql`coalesce(known.appearance_count, 0) = 0`;
const IS_NEW_OR_BACK = Prisma.sql`(${IS_UNKNOWN} OR known.user_status = 'fixed' OR known.presence = 'verified_fixed')`;

const DISMISSAL_ENDED = {
  status: 'open',
  note: 'A file dismissed it, and its tool now reports it without that.',
};

/** Returns warnings of what the file asks for and will not get. The target must be locked. */
export async function weighTriage(
  tx: Tx,
  scan: Scan,
  file: ImportedFile,
  { isBranch }: { isBranch: boolean },
): Promise<ScanWarning[]> {
  const warnings: ScanWarning[] = [];
  if (file.firstImportedAt) {
    await withhold(tx, scan, Prisma.sql`true`);
  } else if (!file.mayTriage) {
    const withheld = await withhold(tx, scan, Prisma.sql`true`);
    if (withheld > 0) warnings.push(needsScope(withheld));
    const spared = await countSpared(tx, scan, file);
    if (spared > 0) warnings.push(sparedRunners(spared));
  } else if (isBranch) {
    const withheld = await withhold(tx, scan, IS_NEW_OR_BACK);
    if (withheld > 0) warnings.push(notInPreview(withheld));
  }
  await endDismissals(tx, scan);
  return warnings;
}

/**
 * Returns how many statuses that leaves unchanged. A withheld status still shows that the tool stands by an earlier
 * dismissal. A new finding loses its `fixed` altogether, or it would be stored as open and yet never count as found.
 */
async function withhold(tx: Tx, scan: Scan, condition: Prisma.Sql): Promise<number> {
  const [{ count }] = await tx.$queryRaw<[{ count: number }]>`
    WITH asked AS MATERIALIZED (
      SELECT
        found.id, ${IS_UNKNOWN} AND ${isFixedInFile('found')} AS is_dropped,
        ${IS_OPEN_TO_FILES} AND found.file_triage->>'status' <> ${KNOWN_STATUS} AS would_apply
      FROM scan_findings AS found ${JOIN_KNOWN}
      WHERE found.scan_id = ${scan.id}::uuid AND found.file_triage IS NOT NULL AND ${condition}
    ), dropped AS (
      UPDATE scan_findings SET file_triage = NULL WHERE id = ANY (ARRAY(SELECT id FROM asked WHERE is_dropped))
    ), marked AS (
      UPDATE scan_findings SET file_triage = file_triage || '{"isWithheld": true}'
      WHERE id = ANY (ARRAY(SELECT id FROM asked WHERE NOT is_dropped))
    )
    SELECT count(*)::int FROM asked WHERE would_apply`;
  return count;
}

/** Any key's file may do this, and a repeated one too, since it hides nothing. */
const endDismissals = (tx: Tx, scan: Scan) => tx.$executeRaw`
  UPDATE scan_findings SET file_triage = ${JSON.stringify(DISMISSAL_ENDED)}::text::jsonb
  WHERE id = ANY (ARRAY(
    SELECT found.id FROM scan_findings AS found ${JOIN_KNOWN}
    WHERE found.scan_id = ${scan.id}::uuid AND ${IS_DISMISSED_BY_FILE}
      AND coalesce(found.file_triage->>'status', 'open') IN ('open', 'in_progress')
  ))`;

/** A runner's open findings that the file would have closed, or made milder. */
async function countSpared(tx: Tx, scan: Scan, { tools, closeMissing }: ImportedFile): Promise<number> {
  const [{ count }] = await tx.$queryRaw<[{ count: number }]>`
    SELECT count(*)::int FROM target_findings AS known ${JOIN_LATEST}
    LEFT JOIN LATERAL (
      SELECT severity FROM scan_findings
      WHERE (target_id, fingerprint, scan_id) = (known.target_id, known.fingerprint, ${scan.id}::uuid) LIMIT 1
    ) AS listed ON true
    WHERE known.target_id = ${scan.targetId}::uuid AND known.appearance_count > 0 AND known.engine <> ${IMPORT_ENGINE}
      AND ${isOpenStatus('user_status')}
      AND coalesce(listed.severity > known.severity, ${closeMissing} AND found.tool = ANY (${tools}::text[]))`;
  return count;
}

const needsScope = (count: number): ScanWarning => ({
  code: 'triage_not_applied',
  message:
    `The file's own triage of ${counted(count, 'finding')} was not applied, because this key lacks the triage scope. ` +
    'Triage in Sortie, or import with a key that has it. Use force if the file was imported before.',
});

const notInPreview = (count: number): ScanWarning => ({
  code: 'triage_not_applied',
  message:
    `The file's own triage of ${counted(count, 'new or regressed finding')} was not applied, because this is a preview. ` +
    'What somebody dismisses in Sortie holds for later previews.',
});

const sparedRunners = (count: number): ScanWarning => ({
  code: 'runner_findings_kept',
  message: `The file would close or lower ${counted(count, 'finding')} that a runner found. That needs the triage scope, so it was not done.`,
});
