import type { FormatHint, ImportFormat, ReportedFinding, ScanWarning, UserStatus } from '@sortie/contracts';

/** What the file itself says should happen to a result. */
export interface FileTriage {
  status: Exclude<UserStatus, 'open'>;
  note?: string;
  acceptedUntil?: string;
}

export interface FileNote {
  text: string;
  by?: string;
  at?: string;
  /** Numbers the pieces of a note that was too long, which may read alike. */
  part?: number;
}

export type FileAcceptance = Omit<FileTriage, 'status'>;

/** What another tracker knew of a result. In a result, each time is in ISO 8601 and UTC. */
export interface FileHistory {
  /** What the tracker calls it, with no spaces. Results with one of these in common are one finding. */
  trackerIds?: string[];
  /** Those of the results that were joined with it. */
  joinedIds?: string[];
  firstSeenAt?: string;
  dueAt?: string;
  /** When it got the status that its triage gives. */
  decidedAt?: string;
  decidedBy?: string;
  notes?: FileNote[];
  /** The acceptances that it has or had, besides the one that its triage gives. */
  otherAcceptances?: FileAcceptance[];
}

/** One result: valid as a `reportedFinding`, and with its secrets masked. */
export interface ImportedResult extends ReportedFinding {
  tool: string;
  /** Where it was seen, where the file lists more than `affectedUrl`. */
  locations?: string[];
  triage?: FileTriage;
  history?: FileHistory;
  /** That of its analysis, if it has one. */
  category?: string;
}

export interface ReadOptions {
  format?: FormatHint;
  /** Where a result that names no location is taken to be. */
  defaultUrl: string;
  /** Takes the place of any category in the file. */
  category?: string;
  /** For the hashes by which leaked secrets are told apart. Without it, they go by the text before them. */
  secretKey?: Uint8Array;
  onResult: (result: ImportedResult) => void;
}

/** One tool's results under one category. What it lacks says nothing of any other's findings. */
export interface Analysis {
  tool: string;
  /** Empty for none. */
  category: string;
  /** It has results, or shows that it succeeded. A scanner that fails may leave an empty report too. */
  isConclusive: boolean;
}

export interface FileSummary {
  format: ImportFormat;
  parsed: number;
  /** The tools whose whole results the file holds, even where they found nothing. */
  tools: string[];
  /** Those of these tools. */
  analyses: Analysis[];
  /** The same for two files that differ only in encoding, spacing and the order of their results. */
  digest: string;
  /** It says when its scanner ran, so another run cannot give the same file. */
  isDated: boolean;
  warnings: ScanWarning[];
}
