import type { TrendPoint } from '@sortie/contracts';
import { readExcerpts } from '@sortie/projection';
import { composeReport } from '../composition/compose-report.js';
import type { Outline } from '../composition/outline.js';
import { MAX_TEXT_LENGTH } from '../composition/sections/open-findings.js';
import { TREND_LENGTH } from '../composition/sections/trend.js';
import type { Store } from '../context.js';
import type { Prisma } from '../generated/client.js';
import { asJson, digestOf, toCounts, WHOLE_TARGET } from '../stored.js';
import { toMarkdown } from '../writers/markdown.js';
import { titleOf } from '../writers/text.js';

/** The columns that a report and its snapshots share. */
export type Text = Pick<
  Prisma.ReportCreateInput,
  'title' | 'document' | 'digest' | 'markdown' | 'findingsSummary'
>;

/** The text of each outline, by its stored node key. With `snapshotAt`, each is about to become a snapshot. */
export async function writeTexts(
  { db, bus }: Store,
  targetId: string,
  outlines: Outline[],
  snapshotAt?: string,
): Promise<Map<string, Text>> {
  const [excerpts, trends] = await Promise.all([
    readExcerpts(
      bus,
      outlines.flatMap(({ inFull }) => inFull),
      MAX_TEXT_LENGTH,
    ),
    readTrends(db, targetId),
  ]);
  return new Map(
    outlines.map((outline) => {
      const key = outline.nodeKey ?? WHOLE_TARGET;
      const points = trends.get(key) ?? [];
      if (snapshotAt) points.push({ at: snapshotAt, counts: outline.counts });
      const document = composeReport(outline, excerpts, points);
      const text = {
        title: titleOf(document),
        document: asJson(document),
        digest: digestOf(document),
        markdown: toMarkdown(document),
        findingsSummary: outline.counts,
      };
      return [key, text];
    }),
  );
}

async function readTrends(db: Store['db'], targetId: string): Promise<Map<string, TrendPoint[]>> {
  const rows = await db.$queryRaw<{ nodeKey: string; at: Date; counts: Prisma.JsonValue }[]>`
    SELECT node_key AS "nodeKey", generated_at AS at, snapshots.findings_summary AS counts
    FROM reports JOIN snapshots ON report_id = reports.id AND number > snapshot_count - ${TREND_LENGTH}::int
    WHERE target_id = ${targetId}::uuid ORDER BY number`;
  const trends = new Map<string, TrendPoint[]>();
  for (const { nodeKey, at, counts } of rows)
    trends.set(nodeKey, [...(trends.get(nodeKey) ?? []), { at: at.toISOString(), counts: toCounts(counts) }]);
  return trends;
}
