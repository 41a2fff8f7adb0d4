import { type Excerpt, internal, type SnapshotFinding } from '@sortie/contracts';
import { chunksOf, groupBy } from '@sortie/domain';
import { ask, type Bus } from '@sortie/service-kit';
import { composeReport } from '../composition/compose-report.js';
import { groupByNode } from '../composition/nodes.js';
import { type Outline, toOutline } from '../composition/outline.js';
import { toScanRecord } from '../composition/scan-notes.js';
import { MAX_TEXT_LENGTH } from '../composition/sections/open-findings.js';
import { TREND_LENGTH } from '../composition/sections/trend.js';
import { kysely, type Tx } from '../context.js';
import { columnsOf, toCounts, toNodeKey, WHOLE_TARGET } from '../stored.js';

const EXCERPTS_PER_READ = 200;

type Source = Awaited<ReturnType<typeof readHistory>> & { domain: string; findings: SnapshotFinding[] };

/** The columns of each of these reports, by its stored node key. With `snapshotAt`, each is about to become a snapshot. */
export async function composeTexts(bus: Bus, source: Source, nodeKeys: string[], snapshotAt?: string) {
  const { domain, findings, notes, points } = source;
  const scans = toScanRecord(notes);
  const nodes = groupByNode(findings).set(WHOLE_TARGET, findings);
  const outlines = nodeKeys.flatMap((key) =>
    scans ? toOutline({ domain, scans, nodeKey: toNodeKey(key), findings: nodes.get(key) ?? [] }) : [],
  );
  const excerpts = await readExcerpts(bus, outlines);
  return outlines.map((outline) => {
    const key = outline.nodeKey ?? WHOLE_TARGET;
    const trend = (points.get(key) ?? []).map(({ generatedAt, findingsSummary }) => ({
      at: generatedAt.toISOString(),
      counts: toCounts(findingsSummary),
    }));
    if (snapshotAt) trend.push({ at: snapshotAt, counts: outline.counts });
    const document = composeReport(outline, excerpts, trend);
    return [key, { ...columnsOf(document), findingsSummary: outline.counts }] as const;
  });
}

/** The text of the findings that are given in full, by the id of the appearance. It never changes. */
async function readExcerpts(bus: Bus, outlines: Outline[]): Promise<Map<string, Excerpt>> {
  const excerpts = new Map<string, Excerpt>();
  const ids = new Set(outlines.flatMap(({ inFull }) => inFull.map(({ appearanceId }) => appearanceId)));
  for (const appearanceIds of chunksOf([...ids], EXCERPTS_PER_READ)) {
    for (const excerpt of await ask(bus, internal.readExcerpts, {
      appearanceIds,
      maxLength: MAX_TEXT_LENGTH,
    }))
      excerpts.set(excerpt.appearanceId, excerpt);
  }
  return excerpts;
}

/** Only the scans that `toScanRecord` could pick, and each report's latest snapshots, however long the history. */
export async function readHistory(tx: Tx, targetId: string) {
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
  return { notes: notes.map(({ note }) => note), points: groupBy(snapshots, ({ nodeKey }) => nodeKey) };
}
