// Runs off the thread that answers requests. It imports nothing heavy, such as the service kit, so as to start quickly.
import type { ReadableStream } from 'node:stream/web';
import type { MessagePort } from 'node:worker_threads';
import { type FormatHint, IMPORT_ENGINE } from '@sortie/contracts';
import { isOnHost, toolOf } from '@sortie/domain';
import { FileError, type FileSummary, type ImportedResult, readScanFile } from '@sortie/scan-formats';
import type { FindingBatch } from '../store/batch.js';
import { type MergedFinding, toFinding } from '../store/to-finding.js';
import { Batcher } from './batcher.js';

export interface ReadRequest {
  format: FormatHint | undefined;
  category: string | undefined;
  secretKey: Uint8Array;
  scanUrl: string;
  receivedAt: string;
}

export interface Upload extends FileSummary {
  /** Where its first result on the web is, if none is on the target's host and port. */
  otherUrl: string | undefined;
}

/** Batches, and then one of the other two. An error loses its class and its code between threads, so a refusal is a value. */
export type Message =
  | { batch: FindingBatch }
  | { upload: Upload }
  | { refusal: Pick<FileError, 'code' | 'message'> };

type Task = ReadRequest & { stream: ReadableStream<Uint8Array>; port: MessagePort };

export default async function work({ stream, port, ...request }: Task): Promise<void> {
  const send = (message: Message, moved: ArrayBuffer[] = []) => port.postMessage(message, moved);
  const bytes = stream.values();
  try {
    send({ upload: await read(bytes, request, (batch) => send({ batch }, [batch.rows.buffer])) });
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    send({ refusal: { code: error.code, message: error.message } });
  } finally {
    // A file that was refused early would keep its channel to the other thread open.
    await bytes.return?.();
  }
}

async function read(
  bytes: AsyncIterable<Uint8Array>,
  { scanUrl, receivedAt, ...options }: ReadRequest,
  onBatch: (batch: FindingBatch) => void,
): Promise<Upload> {
  const source = { engine: IMPORT_ENGINE, scanUrl };
  const target = new URL(scanUrl);
  const batcher = new Batcher(onBatch);
  const seen: { firstUrl?: string; onTheTarget: boolean } = { onTheTarget: false };

  function onResult(result: ImportedResult): void {
    const finding = toFinding(result, source, receivedAt);
    batcher.add(finding);
    if (finding.scope === 'code' || seen.onTheTarget) return;
    seen.firstUrl ??= finding.location;
    seen.onTheTarget = isOnTarget(finding, target);
  }

  const summary = await readScanFile(bytes, { ...options, defaultUrl: scanUrl, onResult });
  batcher.flush();
  return {
    ...summary,
    tools: summary.tools.map((tool) => toolOf(tool, source)),
    analyses: summary.analyses.map((each) => ({ ...each, tool: toolOf(each.tool, source) })),
    otherUrl: seen.onTheTarget ? undefined : seen.firstUrl,
  };
}

/** A web URL has a port even where it names none. A bare host, as in `app.example/login`, need not have one. */
const HAS_PORT = /^(https?:\/\/|[^/?#]*:\d+([/?#]|$))/i;

/** An app on the default ports answers on both. */
const ownPortOf = ({ port }: URL): string => (port === '80' || port === '443' ? '' : port);

export function isOnTarget(finding: MergedFinding, target: URL): boolean {
  const { location, affectedUrl, locations } = finding;
  // A network scanner looks at every port of a host, which it may also know by the target's name.
  if (isOnHost(finding)) return locations.some((at) => at.replace(/:\d+(?:\/\w+)?$/, '') === target.hostname);
  const url = URL.parse(location);
  if (url?.hostname !== target.hostname) return false;
  return !HAS_PORT.test(affectedUrl) || ownPortOf(url) === ownPortOf(target);
}
