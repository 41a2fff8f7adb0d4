import type { SnapshotFinding, TrendPoint } from '@sortie/contracts';
import { readExcerpts } from '@sortie/projection';
import type { Bus } from '@sortie/service-kit';
import { composeReport } from '../composition/compose-report.js';
import { groupByNode } from '../composition/nodes.js';
import { toOutline } from '../composition/outline.js';
import { type ScanNote, toScanRecord } from '../composition/scan-notes.js';
import { MAX_TEXT_LENGTH } from '../composition/sections/open-findings.js';
import { TREND_LENGTH } from '../composition/sections/trend.js';
import { kysely, type Tx } from '../context.js';
import { columnsOf, toCounts, toNodeKey, WHOLE_TARGET } from '../stored.js';

interface History {
  notes: ScanNote[];
  /** Of each report's latest snapshots, oldest first. */
  points: (TrendPoint & { nodeKey: string })[];
}

/** The columns of each of these reports, by its stored node key. With `snapshotAt`, each is about to become a snapshot. */
export async function composeTexts(
  bus: Bus,
  { domain, findings, notes, points }: History & { domain: string; findings: SnapshotFinding[] },
  nodeKeys: string[],
  snapshotAt?: string,
) {
  const scans = toScanRecord(notes);
  const nodes = groupByNode(findings).set(WHOLE_TARGET, findings);
  const outlines = nodeKeys.flatMap((key) =>
    scans ? toOutline({ domain, scans, nodeKey: toNodeKey(key), findings: nodes.get(key) ?? [] }) : [],
  );
  const excerpts = await readExcerpts(
    bus,
    outlines.flatMap(({ inFull }) => inFull),
    MAX_TEXT_LENGTH,
  );
  return new Map(
    outlines.map((outline) => {
      const key = outline.nodeKey ?? WHOLE_TARGET;
      const trend = points.filter(({ nodeKey }) => nodeKey === key).map(({ at, counts }) => ({ at, counts }));
      if (snapshotAt) trend.push({ at: snapshotAt, counts: outline.counts });
      return [
        key,
        { ...columnsOf(composeReport(outline, excerpts, trend)), findingsSummary: outline.counts },
      ];
    }),
  );
}

/** Only the scans that `toScanRecord` could pick, so that a long history is not read for each report. */
export async function readHistory(tx: Tx, targetId: string): Promise<History> {
  const scans = kysely(tx).selectFrom('scans').where('targetId', '=', targetId);
  const newest = scans.select('number').orderBy('number', 'desc');
  const completed = scans.where('isCompleted', '=', true);
  const lastOfSources = completed.select(({ fn }) => fn.max('number').as('number')).groupBy('source');
  const picked = [newest.limit(1), newest.where('isCompleted', '=', true).limit(2), lastOfSources];
  const notes = await scans
    .select('note')
    .where((eb) => eb.or(picked.map((numbers) => eb('number', 'in', numbers))))
    .execute();

  const snapshots = await kysely(tx)
    .selectFrom('reports')
    .innerJoin('snapshots', 'reportId', 'reports.id')
    .select(['nodeKey', 'generatedAt', 'snapshots.findingsSummary'])
    .where('targetId', '=', targetId)
    .where('number', '>', (eb) => eb('snapshotCount', '-', TREND_LENGTH))
    .orderBy('number')
    .execute();
  return {
    notes: notes.map(({ note }) => note),
    points: snapshots.map(({ nodeKey, generatedAt, findingsSummary }) => ({
      nodeKey,
      at: generatedAt.toISOString(),
      counts: toCounts(findingsSummary),
    })),
  };
}
