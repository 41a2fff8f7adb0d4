// A file answers only for its own analyses: what one tool found under one category, such as one image or one language.
import { anyOf } from '@sortie/service-kit';
import { type Expression, sql } from 'kysely';
import type { Tx } from '../context.js';
import type { Scan } from '../generated/client.js';
import { type Appearance, appearancesIn, type Finding, withFinding } from '../store/select.js';
import { anyIn, COUNT, eb, named } from '../store/sql.js';
import type { ImportedFile } from './settling.js';

/** As `scans.analyses` holds them. A tool's name has no line end. */
export const analysisKey = ({ tool, category }: { tool: string; category: string }): string =>
  `${tool}\n${category}`;

/** The keys of the analyses that list something. */
export const analysesOf = (tool: Expression<string>, categories: Expression<string[]>) => sql<string[]>`ARRAY(
  SELECT ${tool} || E'\n' || category FROM unnest(coalesce(nullif(${categories}, '{}'), '{""}')) AS category
)`;

/** Its categories, less those of the file. */
export const otherCategories = (
  { categories }: Finding,
  { tool }: Appearance,
  { analyses }: ImportedFile,
) => sql<string[]>`
  ARRAY(SELECT category FROM unnest(${categories}) AS category WHERE ${tool} || E'\n' || category <> ALL (${analyses}::text[]))`;

/** Whether the file would list the finding if it were still there. */
export function isInAnalysesOf(finding: Finding, latest: Appearance, file: ImportedFile) {
  const { categories, lastSeenScanId } = finding;
  return sql<boolean>`(${latest.tool} = ${anyOf(file.tools)} AND (
    EXISTS (SELECT FROM unnest(${analysesOf(latest.tool, categories)}) AS key WHERE key = ${anyOf(file.analyses)})
    OR (${categories} = '{}' AND ${lastSeenScanId} = ${anyOf(file.continuedScanIds)})
  ))`;
}

/**
 * An import from before categories were kept is taken for the file's own analysis if the file lists at least half of the
 * findings that it last saw, and none that another such import did.
 */
export async function findContinuedScans(tx: Tx, scan: Scan): Promise<string[]> {
  const uncategorised = eb
    .selectFrom('scans')
    .select('id')
    .where('targetId', '=', scan.targetId)
    .where(sql<boolean>`tools <> '{}' AND analyses = '{}' AND id <> ${scan.id}`);
  const { query, finding } = withFinding(tx, appearancesIn(scan.id));
  const [only, ...others] = await query
    .select(named({ id: finding.lastSeenScanId, count: COUNT }))
    .where(eb.exists(uncategorised))
    .where(finding.lastSeenScanId, '=', anyIn(uncategorised))
    .groupBy(finding.lastSeenScanId)
    .execute();
  if (!only?.id || others.length > 0) return [];
  const lastSeen = await tx.targetFinding.count({
    where: { targetId: scan.targetId, lastSeenScanId: only.id },
  });
  return only.count * 2 >= lastSeen ? [only.id] : [];
}
