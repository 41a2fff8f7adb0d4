import { events, internal, type OutputOf, type ResultEvent } from '@sortie/contracts';
import { ask } from '@sortie/service-kit';
import { consumer, type Context, type Tx } from '../context.js';
import { storeAppEvents } from '../lifecycle/app-profiles.js';
import { settleScan } from '../lifecycle/settle-scan.js';
import { countBySeverity } from '../store/counts.js';
import { storeFindings } from '../store/insert.js';
import { lockScan } from '../store/locks.js';
import { mergeFindings } from '../store/merge.js';
import { toFinding } from '../store/to-finding.js';
import { storeCoverage } from './store-coverage.js';

/** The event says only that there is news. Fetching whatever is missing makes repeats and order irrelevant. */
export const onScanResultsChanged = consumer(
  events.scanResultsChanged,
  ({ accountid, data: { scanId } }, context) =>
    context.ingests.run(scanId, () => catchUp(context, accountid, scanId)),
);

export async function catchUp(context: Context, accountId: string, scanId: string): Promise<void> {
  const { db, bus } = context;
  for (let hasMore = true; hasMore;) {
    const stored = await db.scan.findUnique({ where: { id: scanId } });
    if (stored?.settledAt) return;

    const afterSequence = stored?.storedSequence ?? 0;
    const results = await ask(bus, internal.readResults, { accountId, scanId, afterSequence });
    await db.$transaction((tx) => store(tx, context, results));
    hasMore = results.hasMore;
  }
}

async function store(tx: Tx, context: Context, results: OutputOf<typeof internal.readResults>) {
  const { scan: facts, batches, hasMore } = results;
  const scan = await lockScan(tx, facts);
  if (scan.settledAt) return;

  // Another replica may have stored some of them since they were fetched.
  const unstored = batches
    .filter(({ sequence }) => sequence > scan.storedSequence)
    .map(({ json, ...batch }) => ({ ...batch, events: JSON.parse(json) as ResultEvent[] }));
  const sequence = unstored.at(-1)?.sequence;
  if (sequence !== undefined) {
    const findings = unstored.flatMap(({ events: batch, receivedAt }) =>
      batch
        .filter((event) => event.type === 'finding')
        .map(({ finding, login }) => toFinding({ ...finding, login }, facts, receivedAt)),
    );
    await storeFindings(tx, scan, mergeFindings(findings));
    const all = unstored.flatMap(({ events: batch }) => batch);
    await storeCoverage(tx, facts, all);
    await storeAppEvents(tx, scan, all);
    await tx.scan.update({ where: { id: scan.id }, data: { storedSequence: sequence } });
  }

  if (facts.sealedAs && !hasMore) {
    await settleScan(tx, context, facts);
  } else if (sequence !== undefined) {
    const counted = { scanId: scan.id, sequence, findingsCount: await countBySeverity(tx, scan.id) };
    await context.outbox.add(tx, scan.accountId, events.scanCounted, [counted]);
  }
}
