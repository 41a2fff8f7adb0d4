import { unescape } from 'node:querystring';
import { tryJson } from '@sortie/domain';
import { joinUuids } from '@sortie/engine-kit';
import type { Page } from '../http/page.js';

/** A text area holds what was typed, whether or not the app took it. */
const UNSEEN = new Set(['script', 'style', 'textarea']);

/** What a reply says to its reader, without the escapes that it travelled in. */
export function textOf({ html, text, redirectsTo }: Page): string {
  if (redirectsTo) return unescape(redirectsTo.host + redirectsTo.pathname);
  if (!html) {
    const data = tryJson(text);
    return data === undefined ? text : JSON.stringify(data).replace(/\\(["\\])/g, '$1');
  }
  const shown = html.tags.filter(({ name }) => !UNSEEN.has(name)).map((tag) => tag.text);
  // Text before the first tag belongs to none.
  return [text.split('<', 1).join(''), ...shown].join(' ');
}

/** A value that is escaped twice, or for a URL, has the same words as one that is not. */
export const wordsIn = (text: string): string[] =>
  joinUuids(text)
    .replace(/&#?\w{1,8};|%[\da-f]{2}/gi, ' ')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** What two replies are compared by. The number of tags tells apart lists that have no words. */
const traitsOf = (page: Page): Set<string> =>
  new Set([`status ${page.status}`, `tags ${page.html?.tags.length ?? 0}`, ...wordsIn(textOf(page))]);

/** Whether two replies are one, but for what they repeat of these values, and for numbers. */
export function areAlike(one: Page, other: Page, values: string[]): boolean {
  const ignored = new Set(values.flatMap(wordsIn));
  const outlineOf = (page: Page) =>
    [...new Set(wordsIn(textOf(page)))].filter((word) => !ignored.has(word) && !/\d/.test(word)).sort();
  return one.status === other.status && outlineOf(one).join() === outlineOf(other).join();
}

/** Sends one kind of value. */
export type Side = () => Promise<Page | undefined>;

/** A side whose first reply is at hand already. */
export function startingWith(page: Page, side: Side): Side {
  const unused = [page];
  return async () => unused.pop() ?? side();
}

/** A reply that says nothing of the value: a limit on the rate, or a proxy's error. */
const isMishap = ({ status, isWhole }: Page): boolean => !isWhole || status === 429 || status > 501;

/**
 * Whether something is in every reply to one side, and in none to the other. It stops as soon as nothing is, so a
 * page that is the same for both costs two requests. Gives undefined if a reply is missing.
 *
 * The sides take turns by the Thue-Morse sequence, which never repeats. So a page that rotates its content, grows or
 * changes once cannot keep step with it.
 */
export async function tellsApart(sides: [Side, Side], rounds: number): Promise<boolean | undefined> {
  const seen: [Set<string>[], Set<string>[]] = [[], []];
  for (let turn = 0; turn < rounds * 2; turn++) {
    const side = turn.toString(2).replaceAll('0', '').length % 2 === 0 ? 0 : 1;
    const page = await sides[side]();
    if (!page || isMishap(page)) return undefined;
    seen[side].push(traitsOf(page));
    if (turn > 0 && !hasOwnTrait(seen[0], seen[1]) && !hasOwnTrait(seen[1], seen[0])) return false;
  }
  return true;
}

const hasOwnTrait = (replies: Set<string>[], others: Set<string>[]): boolean =>
  [...(replies[0] ?? [])].some(
    (trait) => replies.every((reply) => reply.has(trait)) && !others.some((reply) => reply.has(trait)),
  );
