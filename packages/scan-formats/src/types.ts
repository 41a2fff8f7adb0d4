import type { FormatHint, ImportFormat, ReportedFinding, ScanWarning, UserStatus } from '@sortie/contracts';

/** What the file itself says should happen to a result. */
export interface FileTriage {
  status: Exclude<UserStatus, 'open'>;
  note?: string;
  acceptedUntil?: string;
}

/** One result: valid as a `reportedFinding`, and with its secrets masked. */
export interface ImportedResult extends ReportedFinding {
  tool: string;
  /** Where it was seen, where the file lists more than `affectedUrl`. */
  locations?: string[];
  triage?: FileTriage;
}

export interface ReadOptions {
  format?: FormatHint;
  /** Where a result that names no location is taken to be. */
  defaultUrl: string;
  onResult: (result: ImportedResult) => void;
}

export interface FileSummary {
  format: ImportFormat;
  parsed: number;
  /** The tools whose whole results the file holds, even where they found nothing. */
  tools: string[];
  /** The same for two files that differ only in encoding, spacing and the order of their results. */
  digest: string;
  /** It says when its scanner ran, so another run cannot give the same file. */
  isDated: boolean;
  warnings: ScanWarning[];
}
