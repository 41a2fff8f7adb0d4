import { randomUUID } from 'node:crypto';
import type { ArgumentsOf, routes, ScanDetail } from '@sortie/contracts';
import { counted, messageOf, toPlainLine } from '@sortie/domain';
import { type Client, isRefusal } from '@sortie/sdk';
import { withRetries } from '../api/with-retries.js';
import { startProgress } from '../output/progress.js';
import { print } from '../output/terminal.js';
import { followScan } from './follow-scan.js';

export type ScanRequest = Omit<ArgumentsOf<typeof routes.scans.create>, 'queue'>;

export interface ScanRun {
  scan: ScanDetail;
  /** Why it did not complete, if it did not. */
  failure?: string;
}

/** How long a request may hold up a stop. CI systems kill a job about ten seconds after asking. */
const GRACE_MS = 4000;

export async function startScan(
  client: Client,
  request: ScanRequest,
  signal?: AbortSignal,
): Promise<ScanDetail> {
  signal?.throwIfAborted();
  // A request that is under way gets a moment to finish, since only its answer says what to cancel.
  const cutOff = new AbortController();
  signal?.addEventListener('abort', () => setTimeout(() => cutOff.abort(signal.reason), GRACE_MS).unref());

  const options = { idempotencyKey: randomUUID(), signal: cutOff.signal };
  const { scan } = await withRetries(() => client.scans.create({ ...request, queue: true }, options), signal);
  return scan;
}

/** Starts a scan and waits for its end. A scan that it gives up on is cancelled, so as not to run unwatched. */
export async function runScan(
  client: Client,
  request: ScanRequest,
  signal: AbortSignal,
  stream: NodeJS.WriteStream = process.stderr,
): Promise<ScanRun> {
  let scan = await startScan(client, request, signal);
  const verb = scan.isRetest ? 'Retesting' : 'Scanning';
  const kind = scan.preview ? 'preview' : 'scan';
  print(toPlainLine(`${verb} ${scan.scanUrl}${priceOf(scan)} (${kind} ${scan.id})`), stream);

  const progress = startProgress(stream);
  try {
    for await (const newer of followScan(client, scan, progress, signal)) scan = newer;
    if (scan.status === 'completed') return { scan };
    return unfinished(scan, scan.error ?? (scan.status === 'cancelled' ? 'It was cancelled.' : 'It failed.'));
  } catch (error) {
    return await abandon(client, scan, signal.aborted ? whyStopped(signal) : messageOf(error));
  } finally {
    progress.end();
  }
}

async function abandon(client: Client, scan: ScanDetail, cause: string): Promise<ScanRun> {
  try {
    const options = { signal: AbortSignal.timeout(GRACE_MS) };
    const cancelled = await client.scans.cancel({ id: scan.id }, options);
    // While the stream was followed, the scan's counts and warnings may have moved on unseen.
    const latest = await client.scans.get({ id: scan.id }, options).catch(() => ({ scan }));
    return unfinished({ ...latest.scan, ...cancelled.scan }, `${cause} It is now cancelled.`);
  } catch (error) {
    if (isRefusal(error, 'scan_already_ended')) return unfinished(scan, cause);
    return unfinished(scan, `${cause} It could not be cancelled, and may still run.`);
  }
}

export const priceOf = ({ creditsCharged }: ScanDetail): string =>
  creditsCharged > 0 ? ` for ${counted(creditsCharged, 'credit')}` : '';

const refundOf = ({ creditsRefunded }: ScanDetail): string =>
  creditsRefunded > 0 ? ` Refunded ${counted(creditsRefunded, 'credit')}.` : '';

const whyStopped = ({ reason }: AbortSignal): string =>
  typeof reason === 'string' ? reason : 'It was stopped.';

const unfinished = (scan: ScanDetail, cause: string): ScanRun => ({
  scan,
  failure: toPlainLine(
    `The scan did not complete. ${cause}${scan.incomplete ? ` ${scan.incomplete.message}` : ''}${refundOf(scan)}`,
  ),
});
