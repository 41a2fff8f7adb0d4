import type { Snapshot } from './snapshot.js';
import type { Resource } from './resource.js';
import type { BrowsingHistory } from './history.js';

export interface Party {
  history: BrowsingHistory;
  /** Those that no other identity has. */
  names: readonly string[];
  isAdministrator: boolean;
  /** Its replies to the request. */
  snapshots: readonly Snapshot[];
}

export interface Asked {
  url: URL;
  resource: Resource;
}

/** One request of an owner's, as somebody else has made it too. */
export interface Replay extends Asked {
  owner: Party;
  reader: Party;
  /** Undefined if that is the reader. What an anonymous visitor gets is judged once, and not again for each user. */
  anonymous: Party | undefined;
  /** Other records of the kind, each as its owner got it. What they have in common is the page's own wording. */
  siblings: readonly (Asked & { snapshot: Snapshot; hasSameOwner: boolean })[];
  /** A list says that it is the owner's. */
  isAttributed: boolean;
  /** The list of its kind gives it to the owner each time. */
  isInOwnList: boolean;
  /** A page links to it. What a script fetches, the reader's pages may need too, on a path that no crawl took. */
  isLink: boolean;
  /** The reader may well be meant to see records of this kind. */
  isCommon: boolean;
}
