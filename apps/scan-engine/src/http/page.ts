import { MAX_TAGS, type Reply } from '@sortie/engine-kit';
import { type Html, metaHeadersOf, readHtml } from '../markup/html.js';
import { resolveUrl } from '../urls.js';

/** A reply, read once for the crawler and every check. */
export interface Page extends Reply {
  url: URL;
  mediaType: string;
  text: string;
  html: Html | undefined;
  /** Where a browser would go next, by `Location` or by a refresh. */
  redirectsTo: URL | undefined;
  /** Each mask in its body is the scan's own, and so stands for a secret of a login's. */
  hasOwnMasks?: boolean;
}

const HTML_TYPES = new Set(['text/html', 'application/xhtml+xml']);
const REFRESH = /^\s*\d[\d.]*\s*[;,]\s*(?:url\s*=\s*)?["']?([^"'\s]+)/i;

export function toPage(url: URL, reply: Reply): Page {
  const { status, headers, body } = reply;
  const mediaType = headers.get('content-type')?.split(/[;,]/)[0]?.trim().toLowerCase() ?? '';
  const text = new TextDecoder().decode(body);
  // Without a declared type, browsers guess from the first bytes.
  const isHtml = mediaType ? HTML_TYPES.has(mediaType) : /^\s*<(!doctype html|html)/i.test(text);
  const html = isHtml ? readHtml(text, url) : undefined;

  const refresh = headers.get('refresh') ?? (html && metaHeadersOf(html, 'refresh')[0]) ?? '';
  const destination = status >= 300 && status < 400 ? headers.get('location') : REFRESH.exec(refresh)?.[1];

  return {
    ...reply,
    url,
    mediaType,
    text,
    html,
    isWhole: reply.isWhole && (html?.tags.length ?? 0) < MAX_TAGS,
    redirectsTo: resolveUrl(destination, url),
  };
}

export const isSuccess = ({ status }: Page): boolean => status >= 200 && status < 300;

export const isScript = ({ mediaType }: Page): boolean => /(java|ecma)script$/.test(mediaType);

/** Browsers show neither the body of a redirect nor a download. */
export const isShown = ({ status, headers }: Page): boolean =>
  (status < 300 || status >= 400) && !/^attachment/i.test(headers.get('content-disposition') ?? '');
