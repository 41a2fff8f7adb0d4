import type { FormatHint } from '@sortie/contracts';
import type { FileError, FileSummary } from '@sortie/scan-formats';

export interface ReadRequest {
  format: FormatHint | undefined;
  scanUrl: string;
  receivedAt: string;
}

export interface ReadFile extends FileSummary {
  /** It has results on the web, and none of them on the target's host. */
  isElsewhere: boolean;
}

export type WorkerMessage =
  /** Merged findings as JSON, which takes a fraction of the memory that objects would. */
  { chunk: Uint8Array<ArrayBuffer> } | { file: ReadFile } | { refusal: Pick<FileError, 'code' | 'message'> };
