import type { ScanFacts } from '@sortie/contracts';
import type { Context, Tx } from '../context.js';
import type { Scan, Target } from '../generated/client.js';
import type { Evidence } from './evidence.js';

export interface ImportedFile {
  /** The tools whose whole results it holds. */
  tools: string[];
  closeMissing: boolean;
  /** Its sender has the `triage` scope. Without that, a file can neither close nor play down what a runner found. */
  mayTriage: boolean;
  /** When it was first imported, if this is a repeat. */
  firstImportedAt?: Date;
}

/** A scan that is settling, with its own and its target's locks held. */
export interface Settling {
  tx: Tx;
  context: Context;
  scan: Scan;
  target: Target;
  facts: ScanFacts;
  file?: ImportedFile;
  evidence: Evidence;
  /** A preview changes nothing, and a file that was imported before only ends files' dismissals. */
  mayChangeStatus: boolean;
}
