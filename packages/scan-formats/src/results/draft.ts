import { type FindingScope, reportedFinding } from '@sortie/contracts';
import type { FileHistory, FileTriage } from '../types.js';

/**
 * The fields of a finding that are masked and checked against the contract, and need no more. One that the contract
 * gains is among them unless it is listed here, so a reader may set it at once, and an export's is read back.
 */
export const PLAIN_FIELDS = reportedFinding
  .omit({ tool: true, ruleId: true, title: true, cweId: true })
  .omit({ severity: true, cvssVector: true, cvssScore: true })
  .omit({ affectedUrl: true, scope: true, method: true, parameter: true, line: true, anchor: true })
  .omit({ description: true, evidence: true, reproduction: true, remediation: true })
  .omit({ vulnerabilityIds: true, formerly: true })
  .keyof().options;

/** A result as a reader found it: unchecked, unmasked, and in the file's own spellings. */
export interface Draft extends Partial<Record<(typeof PLAIN_FIELDS)[number], unknown>> {
  /** Where it is in the file, for errors and warnings. */
  position: string;
  tool: string;
  ruleId?: string;
  title?: string;
  severity?: string;
  /** The same as its run is given in `addTool`. */
  category?: string;
  /** From `hostFinding`, and the same as its run is given. */
  host?: string;

  url?: string;
  locations?: string[];
  scope?: FindingScope;
  method?: string;
  parameter?: string;
  line?: string;
  anchor?: string;
  /** Set where several results may have this rule, location and anchor, and are then told apart by their order. */
  order?: {
    column?: string;
    message?: string;
    /** Each commit's results are numbered apart, so that one that several commits hold is one finding. */
    commit?: string;
  };

  /** From `packageFinding`: the file names no image or folder, and so not whose package it is. */
  isOfAnyProject?: boolean;
  /** From `secretFinding`. Any word of its texts that looks generated is masked. */
  isAboutSecret?: boolean;
  /** From `secretFinding`. The collector turns it into the anchor. */
  leak?: { text: string; isMasked: boolean; lead: string };
  /** From `identityOf`, where a release read the same result in another way, and so stored it under another identity. */
  formerly?: DraftIdentity;

  vulnerabilityIds?: string[];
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
  triage?: FileTriage;
  history?: FileHistory;

  /** Values that the format says are secret, though nothing in the text would give them away. */
  secrets?: string[];
}

export type DraftIdentity = Pick<Draft, 'tool' | 'ruleId' | 'title' | 'cwes' | 'url' | 'scope'> &
  Pick<Draft, 'method' | 'parameter' | 'anchor' | 'order'>;

export function identityOf(draft: DraftIdentity): DraftIdentity {
  const { tool, ruleId, title, cwes, url, scope, method, parameter, anchor, order } = draft;
  // With a rule's id, the title and the CWE are no part of it.
  return { tool, ruleId, ...(!ruleId && { title, cwes }), url, scope, method, parameter, anchor, order };
}
