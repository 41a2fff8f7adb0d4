import type { Page } from '../http/page.js';
import { isAnswer, isServed, isTurnedAway } from '../replies/answers.js';
import { type Field, fieldsOf, isPlaceInText } from './fields.js';

/** What is kept of the reply to one identity, to compare it with another's. */
export interface Snapshot {
  status: number;
  /** `refused` is the app's own no. `failed` may be anybody's, and proves nothing. */
  outcome: 'served' | 'refused' | 'failed';
  isJson: boolean;
  /** A web server has sent it as it lies on a disk. */
  isFile: boolean;
  fields: Field[];
  keys: Set<string>;
}

/** APIs often say no with a 200. */
const saysNo = ({ place, value }: Field): boolean =>
  /^(success|ok)$/.test(place) ? value === 'false' : /^errors?\b/.test(place) && !/^(false|0)$/.test(value);

/** `pages` is a reply, and then those that its redirects led to. Even a redirect's body may give the data away. */
export function snapshotOf(pages: readonly [Page, ...Page[]]): Snapshot {
  const end = pages.at(-1) ?? pages[0];
  const fields = pages.flatMap(fieldsOf);
  const isFile = end.headers.has('last-modified') && end.headers.has('accept-ranges');
  const keys = new Set(fields.map(keyOf));
  return {
    status: pages[0].status,
    outcome: outcomeOf(end, fields),
    isJson: !end.html,
    isFile,
    fields,
    keys,
  };
}

export const isInEvery = (snapshots: readonly Snapshot[], field: Field): boolean =>
  snapshots.length > 0 && snapshots.every(({ keys }) => keys.has(keyOf(field)));

/** A page may put a value in another element for another reader, but JSON keeps it under its name. */
const keyOf = ({ place, value }: Field): string => (isPlaceInText(place) ? value : `${place}=${value}`);

function outcomeOf(page: Page, fields: Field[]): Snapshot['outcome'] {
  // A 202 only promises a reply.
  if (!page.isWhole || page.status === 202) return 'failed';
  if (isServed(page) && !page.redirectsTo) return fields.some(saysNo) ? 'refused' : 'served';
  const isOwnNo = isAnswer(page) || (page.status < 500 && page.status !== 429 && isTurnedAway(page));
  return isOwnNo ? 'refused' : 'failed';
}
