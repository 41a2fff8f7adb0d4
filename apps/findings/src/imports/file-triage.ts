import { IMPORT_ENGINE, type ScanWarning } from '@sortie/contracts';
import { counted } from '@sortie/domain';
import { asJson } from '@sortie/service-kit';
import { type Expression, sql, type SqlBool } from 'kysely';
import type { Tx } from '../context.js';
import type { Scan } from '../generated/client.js';
import { isInAnalysesOf } from '../lifecycle/categories.js';
import type { ImportedFile } from '../lifecycle/settling.js';
import {
  appearancesIn,
  findingsOf,
  type MaybeFinding,
  withFinding,
  withLatestAppearance,
} from '../store/select.js';
import { allOf, anyIn, COUNT, countWhere, eb, kysely, named } from '../store/sql.js';
import {
  hasNotAppeared,
  isDismissedByFile,
  isFixedInFile,
  isOpenStatus,
  isOpenToFiles,
  statusInFile,
  statusOf,
} from '../store/status.js';
import { warnOfWithheldHistory } from './file-history.js';

// What a file may do to each status is decided once, and written into its findings' `file_triage`, so that settling
// and every later read of a preview agree on it.

const isNewOrBack = (finding: MaybeFinding) =>
  sql<boolean>`(${hasNotAppeared(finding)} OR ${finding.userStatus} = 'fixed' OR ${finding.presence} = 'verified_fixed')`;

const DISMISSAL_ENDED = {
  status: 'open',
  note: 'A file dismissed it, and its tool now reports it without that.',
} as const;

/** Returns warnings of what the file asks for and will not get. The target must be locked. */
export async function limitFileTriage(
  tx: Tx,
  scan: Scan,
  file: ImportedFile,
  { isBranch }: { isBranch: boolean },
) {
  const warnings: ScanWarning[] = [];
  if (file.firstImportedAt) {
    await withhold(tx, scan);
  } else if (!file.mayTriage) {
    const withheld = await withhold(tx, scan);
    if (withheld > 0) warnings.push(needsScope(withheld));
    warnings.push(...(await warnOfWithheldHistory(tx, scan)));
    const spared = await countSpared(tx, scan, file);
    if (spared > 0) warnings.push(sparedRunners(spared));
  } else if (isBranch) {
    const withheld = await withhold(tx, scan, isNewOrBack);
    if (withheld > 0) warnings.push(notInPreview(withheld));
  }
  await endDismissals(tx, scan);
  return warnings;
}

/**
 * Returns how many statuses that leaves unchanged. A withheld status still shows that the tool stands by an earlier
 * dismissal. A new finding loses its `fixed` altogether, or it would be stored as open and yet never count as found.
 */
async function withhold(tx: Tx, scan: Scan, condition?: typeof isNewOrBack): Promise<number> {
  const triaged = appearancesIn(scan.id).where('fileTriage', 'is not', null);
  const { query, finding, appearance } = withFinding(tx, triaged);
  const isDropped = allOf(hasNotAppeared(finding), isFixedInFile(appearance));
  const differs = eb(statusInFile(appearance), '<>', statusOf(finding, appearance));
  const wouldApply = allOf(isOpenToFiles(finding), differs);
  const asked = query
    .select(named({ id: appearance.id, isDropped, wouldApply }))
    .where(allOf(condition?.(finding)));
  const setTriage = (fileTriage: Expression<never> | null, where: Expression<SqlBool>) =>
    kysely(tx)
      .updateTable('scanFindings')
      .set({ fileTriage })
      .where('id', '=', anyIn(sql`(SELECT id FROM asked WHERE ${where})`));

  const { count } = await kysely(tx)
    .with('asked', () => asked)
    .with('dropped', () => setTriage(null, sql`is_dropped`))
    .with('marked', () => setTriage(sql`file_triage || '{"isWithheld": true}'`, sql`NOT is_dropped`))
    .selectFrom('asked')
    .select((row) => countWhere(row.ref('wouldApply')).as('count'))
    .executeTakeFirstOrThrow();
  return count;
}

/** Any key's file may do this, and a repeated one too, since it hides nothing. */
async function endDismissals(tx: Tx, scan: Scan): Promise<void> {
  const { query, finding, appearance } = withFinding(tx, appearancesIn(scan.id));
  const ended = query
    .select(named({ id: appearance.id }))
    .where(isDismissedByFile(finding))
    .where(isOpenStatus(sql`coalesce(${statusInFile(appearance)}, 'open')`));
  await kysely(tx)
    .updateTable('scanFindings')
    .set({ fileTriage: asJson(DISMISSAL_ENDED) })
    .where('id', '=', anyIn(ended))
    .execute();
}

/** A runner's open findings that the file would have closed, or made milder. */
async function countSpared(tx: Tx, scan: Scan, file: ImportedFile): Promise<number> {
  const { query, finding, appearance } = withLatestAppearance(tx, findingsOf(scan.targetId));
  const listed = appearancesIn(scan.id)
    .clearSelect()
    .select('severity')
    .where((row) => row.and({ targetId: scan.targetId, fingerprint: finding.fingerprint }));
  const { count } = await query
    .select(COUNT.as('count'))
    .where(finding.engine, '<>', IMPORT_ENGINE)
    .where(isOpenStatus(finding.userStatus))
    .where(
      sql<boolean>`coalesce(${listed} > ${finding.severity}, ${file.closeMissing} AND ${isInAnalysesOf(finding, appearance, file)})`,
    )
    .executeTakeFirstOrThrow();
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
