import type { ScanWarning } from '@sortie/contracts';
import { counted, present } from '@sortie/domain';
import type { Analysis } from '@sortie/scan-formats';
import { anyOf, invalid } from '@sortie/service-kit';
import { sql } from 'kysely';
import type { Tx } from '../context.js';
import type { Scan } from '../generated/client.js';
import { isInAnalysesOf, otherCategories } from '../lifecycle/categories.js';
import type { ImportedFile } from '../lifecycle/settling.js';
import { findingsAbsentFrom, withLatestAppearance } from '../store/select.js';
import { countWhere, named } from '../store/sql.js';
import { isOpenStatus } from '../store/status.js';
import type { Upload } from './worker.js';

/** Those whose silence may close a finding. */
export function conclusiveAnalyses({ analyses, parsed }: Upload): Analysis[] {
  const conclusive = analyses.filter(({ isConclusive }) => isConclusive);
  if (parsed > 0 || conclusive.length > 0) return conclusive;
  throw invalid(
    'closeMissing',
    'The file has no results, and does not show that its scanner succeeded. Import it without closeMissing',
  );
}

/** Of open findings that the file lacks, and that its sender may expect it to close. */
export async function warnOfKeptFindings(
  tx: Tx,
  scan: Scan,
  file: ImportedFile,
  upload: Upload,
): Promise<ScanWarning[]> {
  const { query, finding, appearance } = withLatestAppearance(tx, findingsAbsentFrom(scan));
  const toolsWhere = (condition: (analysis: Analysis) => boolean) =>
    sql<boolean>`${appearance.tool} = ${anyOf([...new Set(upload.analyses.filter(condition).map(({ tool }) => tool))])}`;
  const isAnswered = isInAnalysesOf(finding, appearance, file);
  const hasCategory = sql<boolean>`(${finding.categories} <> '{}')`;
  const { shared, unlike } = await query
    .select(
      named({
        shared: countWhere(sql`${isAnswered} AND ${otherCategories(finding, appearance, file)} <> '{}'`),
        unlike: countWhere(
          sql`NOT ${isAnswered} AND ${hasCategory} = (${toolsWhere(({ category }) => category === '')})`,
        ),
      }),
    )
    .where(toolsWhere(({ isConclusive }) => isConclusive))
    .where(isOpenStatus(finding.userStatus))
    .executeTakeFirstOrThrow();

  const silent = upload.analyses.filter(({ isConclusive }) => !isConclusive).length;
  return present(
    shared > 0 && {
      code: 'listed_by_another_category',
      message: `${counted(shared, 'finding')} that the file lacks stayed open, since another category still has it.`,
    },
    unlike > 0 && {
      code: 'other_category_kept',
      message:
        `${counted(unlike, 'finding')} of the same tool stayed open, since only one of the file and the finding has a category. ` +
        'Import with the category that the finding came with, or close it by hand.',
    },
    silent > 0 && {
      code: 'empty_run',
      message: `${counted(silent, 'run')} with no results closed nothing, since the file does not show that it succeeded.`,
    },
  );
}
