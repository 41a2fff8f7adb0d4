import { unescape } from 'node:querystring';
import { keywordOf, type Tag } from '@sortie/engine-kit';

// The places in a page where text does something, though it holds no markup.

/** A browser runs a `javascript:` URL in these. */
const NAVIGATION_ATTRIBUTES = new Map([
  ['a', 'href'],
  ['area', 'href'],
  ['iframe', 'src'],
  ['frame', 'src'],
  ['form', 'action'],
  ['button', 'formaction'],
  ['input', 'formaction'],
]);

/** These choose code for the page to load. */
const SOURCE_ATTRIBUTES = new Map([
  ['script', 'src'],
  ['base', 'href'],
  ['embed', 'src'],
  ['object', 'data'],
]);

const HANDLER = /^on[a-z]{3,30}$/;

export const SCRIPT_SCHEME = 'javascript:';

const urlsIn = (tags: Tag[], attributeOfTag: Map<string, string>): string[] =>
  tags.flatMap(({ name, attributes }) => attributes.get(attributeOfTag.get(name) ?? '')?.trim() ?? []);

export const destinationsIn = (tags: Tag[]): string[] => urlsIn(tags, NAVIGATION_ATTRIBUTES);

export const codeSourcesIn = (tags: Tag[]): string[] => urlsIn(tags, SOURCE_ATTRIBUTES);

/** Documents within attributes, whose escaping the browser undoes before it reads them as markup. */
export const inlineDocumentsIn = (tags: Tag[]): string[] =>
  tags.flatMap(({ attributes }) => attributes.get('srcdoc') ?? []);

/** Scripts, event handlers and `javascript:` URLs, each decoded as a browser does before it runs them. */
export const scriptsIn = (tags: Tag[]): string[] => [
  ...tags.filter(isCode).map(({ text }) => text),
  ...tags.flatMap(({ attributes }) =>
    [...attributes].flatMap(([name, value]) => (HANDLER.test(name) ? value : [])),
  ),
  ...destinationsIn(tags)
    .filter((url) => url.toLowerCase().startsWith(SCRIPT_SCHEME))
    .map((url) => unescape(url.slice(SCRIPT_SCHEME.length))),
];

const isCode = (tag: Tag): boolean =>
  tag.name === 'script' && /^(module)?$|(java|ecma)script$/.test(keywordOf(tag, 'type'));
