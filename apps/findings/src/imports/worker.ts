// Runs off the thread that answers requests. It imports nothing heavy, such as the service kit, so as to start quickly.
import type { ReadableStream } from 'node:stream/web';
import { type FormatHint, IMPORT_ENGINE } from '@sortie/contracts';
import { FileError, type FileSummary, type ImportedResult, readScanFile } from '@sortie/scan-formats';
import { move, transferableSymbol, valueSymbol } from 'piscina';
import { toolOf } from '../identity/identity.js';
import { toFinding } from '../ingest/merge-findings.js';
import { type Chunk, FindingPacker } from './packed-findings.js';

export interface ReadRequest {
  format: FormatHint | undefined;
  scanUrl: string;
  receivedAt: string;
}

export interface Upload extends FileSummary {
  chunks: Chunk[];
  /** It has results on the web, and none of them on the target's host. */
  isElsewhere: boolean;
}

/** An error loses its class and its code between threads, so a refusal is a value. */
export type Reply = { upload: Upload } | { refusal: Pick<FileError, 'code' | 'message'> };

export default async function work({
  stream,
  ...request
}: ReadRequest & { stream: ReadableStream<Uint8Array> }): Promise<unknown> {
  const bytes = stream.values();
  try {
    const upload = await read(bytes, request);
    const buffers = upload.chunks.map(({ buffer }) => buffer);
    return move({ [valueSymbol]: { upload } satisfies Reply, [transferableSymbol]: buffers });
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    return { refusal: { code: error.code, message: error.message } } satisfies Reply;
  } finally {
    // A file that was refused early would keep its channel to the other thread open.
    await bytes.return?.();
  }
}

async function read(
  bytes: AsyncIterable<Uint8Array>,
  { format, scanUrl, receivedAt }: ReadRequest,
): Promise<Upload> {
  const source = { engine: IMPORT_ENGINE, scanUrl };
  const targetHost = new URL(scanUrl).hostname;
  const packer = new FindingPacker();
  const seen = { onTheWeb: false, onTheTarget: false };

  function onResult(result: ImportedResult): void {
    const finding = toFinding(result, source, receivedAt);
    packer.add(finding);
    if (finding.scope === 'code' || seen.onTheTarget) return;
    seen.onTheWeb = true;
    seen.onTheTarget = URL.parse(finding.location)?.hostname === targetHost;
  }

  const summary = await readScanFile(bytes, { format, defaultUrl: scanUrl, onResult });
  return {
    ...summary,
    tools: summary.tools.map((tool) => toolOf(tool, source)),
    chunks: packer.finish(),
    isElsewhere: seen.onTheWeb && !seen.onTheTarget,
  };
}
