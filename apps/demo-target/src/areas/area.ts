import type { Reply, Visit } from '../route.js';

export interface AreaOptions {
  /** Another demo, with the area `provider`, that the staff room may be signed in to through. */
  providerUrl?: string;
}

/** An optional part of the demo, in the folder `/NAME/`. */
export interface Area {
  /** The text of the start page's link to it. */
  title: string;
  /** Gives one running demo's handler, with a state of its own. One that returns nothing leaves the visit to the shop. */
  open: (options: AreaOptions) => (visit: Visit) => Reply | undefined;
}
