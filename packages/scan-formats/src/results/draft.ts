import type { FindingScope } from '@sortie/contracts';
import type { FileTriage } from '../types.js';

/** A result as a reader found it: unchecked, unmasked, and in the file's own spellings. */
export interface Draft {
  /** Where it is in the file, for errors and warnings. */
  place: string;
  tool: string;
  ruleId?: string;
  title?: string;
  severity?: string;

  url?: string;
  locations?: string[];
  scope?: FindingScope;
  method?: string;
  parameter?: string;
  line?: string;
  anchor?: string;
  /** Set where several results may have this rule, place and anchor, and are then told apart by their order. */
  order?: { column?: string; message?: string };

  cwes?: string[];
  cvssVector?: string;
  cvssScore?: string;
  description?: string;
  references?: string[];
  /** What the scanner sent. It leads the evidence. */
  payload?: string;
  evidence?: string;
  reproduction?: string[];
  remediation?: string;
  agent?: string;
  triage?: FileTriage;

  /** Values that the format says are secret, though nothing in the text would give them away. */
  secrets?: string[];
}
