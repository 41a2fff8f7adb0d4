import { isId } from '@sortie/domain';
import type { Asked } from './replay.js';

/** A word or a code such as `INV2024001` seldom changes this often between letters and digits, or between cases. */
const MIN_CHANGES = 4;

/** A UUID or an ObjectId. */
export const isApiId = (id: string): boolean => isId(id) || /^[\da-f]{24}$/.test(id);

/** Whether knowing the URL may be all the permission that it takes. An API's usual ids are no such keys. */
export function isShareLink({ url, resource: { ids } }: Asked, isJson: boolean): boolean {
  const usualIds = isJson ? ids.filter(isApiId) : [];
  return [...ids, ...(`${url.pathname} ${url.search}`.match(/[\w-]+/g) ?? [])]
    .filter((part) => !usualIds.includes(part.toLowerCase()))
    .some((part) => looksRandom(part) || (ids.includes(part) && /^[\w-]{16,}$/.test(part)));
}

const looksRandom = (text: string): boolean =>
  /[\da-f]{16}/i.test(text) ||
  (text.match(/[a-z](?=[A-Z\d])|[A-Z](?=\d)|\d(?=[a-zA-Z])/g) ?? []).length >= MIN_CHANGES;
