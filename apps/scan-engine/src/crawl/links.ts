import { isScript, type Page } from '../http/page.js';
import type { Html } from '../markup/html.js';
import { keywordOf, type Tag } from '../markup/tags.js';
import { resolveUrl } from '../urls.js';
import { submissionOf } from './form-submission.js';

// These bound the work that one page can cause.
const MAX_REFERENCES = 5000;
const MAX_FORMS = 100;

/** A quoted path or URL. Every repeat is bounded, and stops at the next quote. */
const QUOTED_PATH = /["'`]((?:https?:\/\/[\w.:[\]-]{1,260})?\/\w[\w./?=&%~-]{0,300})["'`]/g;

/** Rails, Turbo and htmx mark the links that stand for another method, or that need a confirmation. */
const ACTION_ATTRIBUTES = ['data-method', 'data-turbo-method', 'data-confirm', 'hx-confirm'];

/** Every URL that a page leads to, in scope or not. */
export function linksOf(page: Page): URL[] {
  const { html } = page;
  const references = html ? referencesInHtml(html) : isScript(page) ? pathsInScript(page.text) : [];
  return [
    page.redirectsTo,
    ...(html?.forms.slice(0, MAX_FORMS).map(submissionOf) ?? []),
    ...[...new Set(references)].slice(0, MAX_REFERENCES).map((to) => resolveUrl(to, html?.base ?? page.url)),
  ].filter((url) => url !== undefined);
}

const referencesInHtml = ({ tags }: Html): string[] => [
  ...tags
    .filter((tag) => tag.name !== 'base' && !isAction(tag))
    .flatMap(({ attributes }) => attributes.get('href') ?? attributes.get('src') ?? []),
  ...tags.filter(({ name }) => name === 'script').flatMap(({ text }) => pathsInScript(text)),
];

const isAction = (tag: Tag): boolean =>
  ACTION_ATTRIBUTES.some((name) => tag.attributes.has(name) && keywordOf(tag, name) !== 'get');

const pathsInScript = (source: string): string[] =>
  Array.from(source.matchAll(QUOTED_PATH), ([, path = '']) => path);
