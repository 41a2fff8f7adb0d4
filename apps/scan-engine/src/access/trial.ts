import type { Reading } from './reading.js';
import type { Subject } from './subject.js';
import type { Ledger } from './ledger.js';

export interface Party {
  ledger: Ledger;
  /** Those that no other identity has. */
  names: readonly string[];
  isAdministrator: boolean;
  /** Its replies to the request. */
  readings: readonly Reading[];
}

export interface Asked {
  url: URL;
  subject: Subject;
}

/** One request of an owner's, as somebody else has made it too. */
export interface Trial extends Asked {
  owner: Party;
  reader: Party;
  /** Undefined if that is the reader. What an anonymous visitor gets is judged once, and not again for each user. */
  anonymous: Party | undefined;
  /** Other records of the kind, each as its owner got it. What they have in common is the page's own wording. */
  siblings: readonly (Asked & { reading: Reading })[];
  /** A list says that it is the owner's. */
  isAttributed: boolean;
  /** The reader may well be meant to see records of this kind. */
  isCommon: boolean;
}
