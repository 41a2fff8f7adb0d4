import { isScript, type Page } from '../http/page.js';
import { type EmbeddedDocument, embeddedDocumentsOf } from '../markup/embedded-documents.js';
import type { Html } from '../markup/html.js';
import { mayHoldCommand } from '../state-changing.js';
import { resolveUrl } from '../urls.js';
import type { RouteSource } from './app-request.js';
import { submissionsOf } from './form-submission.js';
import {
  mentionsInTag,
  pathsInText,
  referencesInDoctype,
  referencesInHeaders,
  referencesInManifest,
  referencesInStyle,
  referencesOfTag,
  stylesOfTag,
  urlsInText,
} from './references.js';
import { urlsInScript } from './script-references.js';

// These bound the work that one page can cause.
const MAX_LINKS = 5000;
const MAX_FORMS = 100;

const MANIFEST = /(\.webmanifest|\/manifest\.json)$/;

export interface Link {
  url: URL;
  source: RouteSource;
}

/** Every URL that a page leads to, in scope or not. `document` is the base of the page that runs a script. */
export function linksOf(page: Page, document: URL): Link[] {
  const { url, headers, redirectsTo } = page;
  const links = [
    ...foundBy('redirect', [redirectsTo]),
    ...linksInBody(page, document),
    ...resolved('header', referencesInHeaders(headers), url),
  ];
  return links.slice(0, MAX_LINKS);
}

function linksInBody(page: Page, document: URL): Link[] {
  const { html, text, url, mediaType } = page;
  if (html) {
    return [
      ...linksInHtml(html),
      ...embeddedDocumentsOf(page).flatMap(linksInEmbedded),
      ...resolved('link', referencesInDoctype(text), url),
    ];
  }
  if (mediaType === 'text/css') return resolved('style', referencesInStyle(text), url);
  if (MANIFEST.test(url.pathname)) return resolved('manifest', referencesInManifest(text), url);
  if (!isScript(page)) return [];
  return [
    ...foundBy('script', urlsInScript(text, { script: url, document }, MAX_LINKS)),
    ...resolved('script', urlsInText(text), url).filter(isPlainlyRead),
  ];
}

function linksInHtml({ tags, forms, base }: Html): Link[] {
  const scripts = tags.flatMap(({ name, text }) => (name === 'script' ? text : [])).join('\n;');
  return [
    ...foundBy('form', forms.slice(0, MAX_FORMS).flatMap(submissionsOf)),
    ...resolved('link', tags.flatMap(referencesOfTag), base),
    ...foundBy('script', urlsInScript(scripts, { script: base, document: base }, MAX_LINKS)),
    ...resolved('style', tags.flatMap(stylesOfTag).flatMap(referencesInStyle), base),
    ...resolved('text', tags.flatMap(mentionsInTag), base).filter(isPlainlyRead),
  ];
}

function linksInEmbedded(document: EmbeddedDocument): Link[] {
  const links = linksInHtml(document);
  if (!document.isComment) return links;
  const paths = document.tags.flatMap(({ text }) => pathsInText(text));
  const urls = links.map(({ url }) => url);
  return [...foundBy('comment', urls), ...resolved('comment', paths, document.base)].filter(isPlainlyRead);
}

/** A URL that is only mentioned was not offered to anybody, so any word that could be a command rules it out. */
const isPlainlyRead = ({ url }: Link): boolean => !mayHoldCommand(url.pathname + url.search);

const foundBy = (source: RouteSource, urls: (URL | undefined)[]): Link[] =>
  urls.flatMap((url) => (url ? { url, source } : []));

const resolved = (source: RouteSource, references: string[], base: URL): Link[] =>
  foundBy(
    source,
    [...new Set(references)].slice(0, MAX_LINKS).map((reference) => resolveUrl(reference, base)),
  );
