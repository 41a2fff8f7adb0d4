import type { UserStatus } from '@sortie/contracts';

export interface IdentityParts {
  tool: string;
  rule: string;
  location: string;
  method: string | null;
  parameter: string | null;
  anchor?: string | null;
}

export interface FormerIdentity extends IdentityParts {
  /** Results that are now one finding had several. */
  isOneOfSeveral?: boolean;
}

/** As much of an appearance as it takes to tell what it is about. */
export interface Described extends IdentityParts {
  fingerprint: string;
  isCode: boolean;
  line: number | null;
  packageName: string | null;
  vulnerabilityIds: string[];
  categories: string[];
  /** What another tracker calls it. A finding's are from any file, and not only from its latest appearance's. */
  trackerIds: string[];
  /** The beginning of its description's first paragraph. */
  message: string;
  /** The beginning of its evidence, which for code is the snippet. */
  snippet: string;
  /** Of all its evidence, whatever the indentation. Null for none. */
  snippetHash: string | null;
}

/** One of the findings of the scan that is settling. */
export interface Result extends Described {
  id: string;
  formerIdentity: FormerIdentity | null;
  /** The tracker's ids of the results that were joined with it. */
  joinedIds: string[];
}

/** One of the target's findings, as it last appeared. */
export interface Known extends Described {
  id: string;
  /** The last analysis that could have reported it did. */
  isPresent: boolean;
  userStatus: UserStatus;
}
