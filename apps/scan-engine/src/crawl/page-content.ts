import { unescape } from 'node:querystring';
import type { Page } from '../http/page.js';
import type { Tag } from '@sortie/engine-kit';

const UNSEEN_TEXT = new Set(['script', 'style']);
const LEADS_ELSEWHERE = new Set(['a', 'img', 'iframe', 'script', 'form']);

const TOKEN = /[\w+=-]{10,}/g;
const CLOCK_TIME = /\d\d?:\d\d(?::\d\d)?(?:\.\d{1,9})?/g;

/** What a page shows and leads to, without the nonces, ids and times that differ between two visits. */
export function contentOf({ html, text }: Page): string {
  return (html ? html.tags.map(contentOfTag).join(' ') : text)
    .replace(CLOCK_TIME, '')
    .replace(TOKEN, (token) => (/\d/.test(token) ? '' : token));
}

function contentOfTag({ name, attributes, text }: Tag): string {
  const reference = attributes.get('href') ?? attributes.get('src') ?? attributes.get('action') ?? '';
  const destination = LEADS_ELSEWHERE.has(name) ? (reference.split(/[?#]/)[0] ?? '') : '';
  return `${destination} ${UNSEEN_TEXT.has(name) ? '' : text}`;
}

/** Whether two pages have the same words, apart from numbers and what they repeat of their own URLs. */
export function saysTheSame(one: Page, other: Page): boolean {
  const echoed = new Set([one, other].flatMap(({ url }) => wordsIn(`${url.href} ${unescape(url.href)}`)));
  const vocabularyOf = (page: Page) =>
    [...new Set(wordsIn(contentOf(page)))]
      .filter((word) => !echoed.has(word))
      .sort()
      .join(' ');
  return vocabularyOf(one) === vocabularyOf(other);
}

const wordsIn = (text: string): string[] =>
  (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).filter((word) => !/\d/.test(word));
