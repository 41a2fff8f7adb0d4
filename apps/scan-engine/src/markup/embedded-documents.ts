import { unescape } from 'node:querystring';
import type { Page } from '../http/page.js';
import { inlineDocumentsIn } from './active-content.js';
import { type Html, readHtml } from './html.js';

/** Bounds the work that one page can cause. */
const MAX_OF_EACH_KIND = 100;
const DATA_DOCUMENT = /^\s*data:(?:text\/html|image\/svg\+xml)[^,]{0,100}?(;base64)?,/i;

export interface EmbeddedDocument extends Html {
  isComment: boolean;
}

/** The markup that a page holds in `srcdoc`, in `data:` URLs and in comments. */
export function embeddedDocumentsOf({ html, text }: Page): EmbeddedDocument[] {
  if (!html) return [];
  const read = (sources: string[], isComment: boolean) =>
    sources.slice(0, MAX_OF_EACH_KIND).map((source) => ({ ...readHtml(source, html.base), isComment }));
  const inData = html.tags.flatMap(({ attributes }) => documentAt(attributes.get('src') ?? '') ?? []);
  // A comment's first words would belong to no tag.
  const comments = commentsIn(text).map((comment) => `<p>${comment}`);
  return [...read(inlineDocumentsIn(html.tags), false), ...read(inData, false), ...read(comments, true)];
}

function documentAt(url: string): string | undefined {
  const [head, base64] = DATA_DOCUMENT.exec(url) ?? [];
  if (head === undefined) return undefined;
  const data = unescape(url.slice(head.length));
  return base64 ? Buffer.from(data, 'base64').toString() : data;
}

/** Only those that could hold a reference, since frameworks write thousands of empty ones. */
function commentsIn(source: string): string[] {
  const comments: string[] = [];
  for (let from = source.indexOf('<!--'); from !== -1;) {
    const to = source.indexOf('-->', from + 2);
    if (to === -1) break;
    const comment = source.slice(from + 4, to);
    if (/[/=]/.test(comment.slice(1))) comments.push(comment);
    from = source.indexOf('<!--', to);
  }
  return comments;
}
