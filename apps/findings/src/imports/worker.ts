// Reads a scanner's file from standard input, off the thread that answers requests.
// It starts afresh for each file, so it imports nothing heavy, such as the service kit.
import { parentPort, workerData } from 'node:worker_threads';
import { IMPORT_ENGINE, MEBIBYTE } from '@sortie/contracts';
import { FileError, type ImportedResult, readScanFile } from '@sortie/scan-formats';
import { ROWS_PER_CHUNK } from '../chunks.js';
import { toolOf } from '../identity/identity.js';
import { type MergedFinding, mergeFindings, toFinding } from '../ingest/merge-findings.js';
import type { ReadRequest, WorkerMessage } from './worker-messages.js';

/** A small file can repeat one rule's long text for each of its results. */
const MAX_FINDINGS_BYTES = 512 * MEBIBYTE;
const CHUNK_CHARACTERS = 2 * MEBIBYTE;

const { format, scanUrl, receivedAt } = workerData as ReadRequest;
const source = { engine: IMPORT_ENGINE, scanUrl };
const targetHost = new URL(scanUrl).hostname;

let pending: MergedFinding[] = [];
let pendingCharacters = 0;
let sentBytes = 0;
const seen = { onTheWeb: false, onTheTarget: false };

const post = (message: WorkerMessage) =>
  parentPort?.postMessage(message, 'chunk' in message ? [message.chunk.buffer] : []);

function onResult(result: ImportedResult): void {
  const finding = toFinding(result, source, receivedAt);
  if (finding.scope !== 'code' && !seen.onTheTarget) {
    seen.onTheWeb = true;
    seen.onTheTarget = URL.parse(finding.location)?.hostname === targetHost;
  }

  pending.push(finding);
  const { description, evidence, remediation, reproduction, locations } = finding;
  for (const text of [description, evidence, remediation, ...reproduction, ...locations])
    pendingCharacters += text.length;
  if (pending.length >= ROWS_PER_CHUNK || pendingCharacters >= CHUNK_CHARACTERS) flush();
}

function flush(): void {
  const chunk = new TextEncoder().encode(JSON.stringify(mergeFindings(pending)));
  [pending, pendingCharacters] = [[], 0];
  sentBytes += chunk.length;
  if (sentBytes > MAX_FINDINGS_BYTES) {
    throw new FileError(
      'payload_too_large',
      `The file's findings hold more than ${MAX_FINDINGS_BYTES / MEBIBYTE} MiB of text. Split it.`,
    );
  }
  post({ chunk });
}

try {
  const summary = await readScanFile(process.stdin, { format, defaultUrl: scanUrl, onResult });
  flush();
  const tools = summary.tools.map((tool) => toolOf(tool, source));
  post({ file: { ...summary, tools, isElsewhere: seen.onTheWeb && !seen.onTheTarget } });
} catch (error) {
  if (!(error instanceof FileError)) throw error;
  post({ refusal: { code: error.code, message: error.message } });
}
