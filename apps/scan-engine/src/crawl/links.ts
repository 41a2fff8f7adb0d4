import { isScript, type Page } from '../http/page.js';
import { type EmbeddedDocument, embeddedDocumentsOf } from '../markup/embedded-documents.js';
import type { Html } from '../markup/html.js';
import { endsInCommand, mayHoldCommand } from '../state-changing.js';
import { resolveUrl } from '../urls.js';
import type { RouteSource } from './app-request.js';
import { submissionsOf } from './form-submission.js';
import {
  isMarkedAsAction,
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
import { type ScriptBases, urlsInScript } from './script-references.js';

// These bound the work that one page can cause.
const MAX_LINKS = 5000;
const MAX_FORMS = 100;

const MANIFEST = /(\.webmanifest|\/manifest\.json)$/;

/** These name a URL in passing, and offer it to no visitor. */
const MENTIONING_SOURCES = new Set<RouteSource>(['comment', 'text', 'header', 'style', 'manifest']);

export interface Link {
  url: URL;
  source: RouteSource;
  /** The way in which the page has it suggests that a GET would act. */
  mayAct?: boolean;
}

export const isMention = ({ source }: Link): boolean => MENTIONING_SOURCES.has(source);

/** The references of a page that may be followed. */
export const linksOf = (page: Page, document: URL): Link[] =>
  referencesOf(page, document).filter(({ mayAct }) => !mayAct);

/** Every URL that a page leads to, in scope or not. `document` is the base of the page that runs a script. */
export function referencesOf(page: Page, document: URL): Link[] {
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
    ...linksInScript(text, { script: url, document }),
    ...resolved('script', urlsInText(text), url).map(asMentioned),
  ];
}

function linksInHtml({ tags, forms, base }: Html): Link[] {
  const scripts = tags.flatMap(({ name, text }) => (name === 'script' ? text : [])).join('\n;');
  const submissions = forms.slice(0, MAX_FORMS).flatMap(submissionsOf);
  return [
    ...submissions.map((submission): Link => ({ ...submission, source: 'form' })),
    ...resolved('link', tags.filter((tag) => !isMarkedAsAction(tag)).flatMap(referencesOfTag), base),
    ...resolved('link', tags.filter(isMarkedAsAction).flatMap(referencesOfTag), base).map(asAction),
    ...linksInScript(scripts, { script: base, document: base }),
    ...resolved('style', tags.flatMap(stylesOfTag).flatMap(referencesInStyle), base),
    ...resolved('text', tags.flatMap(mentionsInTag), base).map(asMentioned),
  ];
}

/** A handler that was written for a POST may take any method. */
const linksInScript = (source: string, bases: ScriptBases): Link[] =>
  urlsInScript(source, bases, MAX_LINKS).map(({ url, isWritten }) => ({
    url,
    source: 'script',
    mayAct: isWritten && endsInCommand(url),
  }));

function linksInEmbedded(document: EmbeddedDocument): Link[] {
  const links = linksInHtml(document);
  if (!document.isComment) return links;
  const paths = document.tags.flatMap(({ text }) => pathsInText(text));
  const commented = links.map((link): Link => ({ ...link, source: 'comment' }));
  return [...commented, ...resolved('comment', paths, document.base)].map(asMentioned);
}

const asAction = (link: Link): Link => ({ ...link, mayAct: true });

/** A URL that is only mentioned was not offered to anybody, so any word that could be a command rules it out. */
const asMentioned = (link: Link): Link =>
  mayHoldCommand(link.url.pathname + link.url.search) ? asAction(link) : link;

const foundBy = (source: RouteSource, urls: (URL | undefined)[]): Link[] =>
  urls.flatMap((url) => (url ? { url, source } : []));

const resolved = (source: RouteSource, references: string[], base: URL): Link[] =>
  foundBy(
    source,
    [...new Set(references)].slice(0, MAX_LINKS).map((reference) => resolveUrl(reference, base)),
  );
