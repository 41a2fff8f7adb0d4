import type { ImportSummary, ScanWarning, TargetKind, UserStatus } from '@sortie/contracts';

export interface Product {
  name: string;
  /** Its findings as a file that the import route reads, and how many of each kind of thing that file lacks. */
  read: () => Promise<{ file: Blob; omitted?: Record<string, number> }>;
}

export interface Source {
  products: Product[];
  /** What no product of this source brings with it. */
  lacks: string[];
}

export interface MigratedProduct {
  name: string;
  /** It has no id if a dry run would add it. */
  target: { id: string | null; kind: TargetKind; name: string; isNew: boolean };
  /** How many findings it has in DefectDojo. */
  findings: number;
  /** Duplicates, and packages' fixed versions, that were joined with the findings that stand for them. */
  joined: number;
  statuses: Record<UserStatus, number>;
  warnings: ScanWarning[];
  /** Null in a dry run, and for a product that has no findings. */
  imported: ImportSummary | null;
}

export interface Migration {
  dryRun: boolean;
  products: MigratedProduct[];
  failures: { name: string; error: string }[];
  notCarriedOver: string[];
}
