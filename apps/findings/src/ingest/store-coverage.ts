import type { ResultEvent, ScanFacts } from '@sortie/contracts';
import { blankToNull, methodOf, toolOf } from '@sortie/domain';
import type { Tx } from '../context.js';
import type { CoverageRow } from '../lifecycle/coverage.js';

/** Tools and methods are folded as identity folds them, so that the two can be compared. */
export async function storeCoverage(tx: Tx, scan: ScanFacts, results: ResultEvent[]): Promise<void> {
  const rows = results
    .filter((event) => event.type === 'coverage')
    .map(({ tool, rules, urls, method, parameters, login }) => ({
      tool: toolOf(tool, scan),
      rules,
      urls,
      method: methodOf(method),
      parameters: parameters ?? [],
      login: blankToNull(login),
    }));
  if (rows.length === 0) return;

  await tx.$executeRaw`
    INSERT INTO coverage (scan_id, tool, rules, urls, method, parameters, login)
    SELECT ${scan.id}::uuid, * FROM json_to_recordset(${JSON.stringify(rows)}::text::json)
      AS incoming (tool text, rules jsonb, urls text[], method text, parameters text[], login text)`;
}

export const loadCoverage = (tx: Tx, scanId: string) => tx.$queryRaw<CoverageRow[]>`
  SELECT tool, rules, urls, method, parameters, login FROM coverage WHERE scan_id = ${scanId}::uuid`;

/** An engine that is stopped may not have reported its coverage, so then its findings show where it tested too. */
export async function countUrlsTested(tx: Tx, scanId: string): Promise<number> {
  const [row] = await tx.$queryRaw<{ count: number }[]>`
    SELECT count(*)::int FROM (
      SELECT unnest(urls) FROM coverage WHERE scan_id = ${scanId}::uuid
      UNION
      SELECT unnest(locations) FROM scan_findings
      WHERE scan_id = ${scanId}::uuid AND scope <> 'code'
        AND (SELECT outcome <> 'completed' FROM scans WHERE id = ${scanId}::uuid)
    ) AS tested`;
  return row?.count ?? 0;
}
