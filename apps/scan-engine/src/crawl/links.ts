import { isScript, type Page } from '../http/page.js';
import type { Html } from '../markup/html.js';
import { keywordOf, type Tag } from '@sortie/engine-kit';
import { resolveUrl } from '../urls.js';
import { submissionsOf } from './form-submission.js';
import { urlsInScript } from './script-references.js';

// These bound the work that one page can cause.
const MAX_REFERENCES = 5000;
const MAX_FORMS = 100;

/** Rails, Turbo and htmx mark the links that stand for another method, or that need a confirmation. */
const ACTION_ATTRIBUTES = ['data-method', 'data-turbo-method', 'data-confirm', 'hx-confirm'];

/** Every URL that a page leads to, in scope or not. `document` is the base of the page that runs a script. */
export function linksOf(page: Page, document: URL): URL[] {
  const { html, text, url, redirectsTo } = page;
  const inScript = isScript(page) ? urlsInScript(text, { script: url, document }, MAX_REFERENCES) : [];
  return [redirectsTo, ...(html ? linksInHtml(html) : inScript)].filter((link) => link !== undefined);
}

function linksInHtml({ tags, forms, base }: Html): (URL | undefined)[] {
  const references = tags
    .filter((tag) => tag.name !== 'base' && !isAction(tag))
    .flatMap(({ attributes }) => attributes.get('href') ?? attributes.get('src') ?? []);
  const linked = [...new Set(references)].slice(0, MAX_REFERENCES).map((to) => resolveUrl(to, base));
  const scripts = tags.flatMap(({ name, text }) => (name === 'script' ? text : [])).join('\n;');
  return [
    ...forms.slice(0, MAX_FORMS).flatMap(submissionsOf),
    ...linked,
    ...urlsInScript(scripts, { script: base, document: base }, MAX_REFERENCES - linked.length),
  ];
}

const isAction = (tag: Tag): boolean =>
  ACTION_ATTRIBUTES.some((name) => tag.attributes.has(name) && keywordOf(tag, name) !== 'get');
