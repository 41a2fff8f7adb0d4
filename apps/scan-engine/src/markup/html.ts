import { resolveUrl } from '../urls.js';
import { keywordOf, readTags, type Tag } from '@sortie/engine-kit';

export interface Form {
  action: URL | undefined;
  method: string;
  tag: Tag;
  /** The last one before the form, or its own. */
  heading: string;
  fields: Tag[];
  /** What a button's own `formaction` is resolved against. */
  base: URL;
}

export interface Html {
  tags: Tag[];
  forms: Form[];
  /** What relative references are resolved against. */
  base: URL;
}

const FIELD_TAGS = new Set(['input', 'select', 'option', 'textarea']);
const HEADING = /^(h[1-4]|legend)$/;
const MAX_TAGS_IN_BUTTON = 20;

export function readHtml(source: string, url: URL): Html {
  const tags = readTags(source);
  const declaredBase = tags.find(({ name, attributes }) => name === 'base' && attributes.has('href'));
  const base = resolveUrl(declaredBase?.attributes.get('href'), url) ?? url;

  const forms: Form[] = [];
  let open: Form | undefined;
  let heading = '';
  for (const [index, tag] of tags.entries()) {
    if (HEADING.test(tag.name)) {
      heading = tag.text.slice(0, 300);
      if (open?.fields.length === 0) open.heading = heading;
    }
    if (tag.name === 'form' && !open) {
      const action = tag.attributes.get('action');
      open = {
        action: action ? resolveUrl(action, base) : url,
        method: keywordOf(tag, 'method') || 'get',
        tag,
        heading,
        fields: [],
        base,
      };
      forms.push(open);
    } else if (tag.name === '/form') open = undefined;
    else if (tag.name === 'button') open?.fields.push({ ...tag, text: textOfButton(tags, index) });
    else if (FIELD_TAGS.has(tag.name)) open?.fields.push(tag);
  }
  return { tags, forms, base };
}

/** With that of the tags within it, and the names of its icons. */
function textOfButton(tags: Tag[], at: number): string {
  const next = tags.slice(at + 1, at + MAX_TAGS_IN_BUTTON);
  const end = next.findIndex(({ name }) => name === '/button' || name === '/form');
  const within = end === -1 ? next : next.slice(0, end);
  return [tags[at]?.text, ...within.flatMap(labelsOf)].join(' ').trim();
}

/** What a tag says, to the eye or to a screen reader. */
export const labelsOf = ({ text, attributes }: Tag): string[] => [
  text,
  ...['aria-label', 'title', 'alt'].flatMap((name) => attributes.get(name) ?? []),
];

export const isSubmitButton = (tag: Tag): boolean =>
  (keywordOf(tag, 'type') || (tag.name === 'button' ? 'submit' : '')) === 'submit';

export const scriptUrlsOf = ({ tags, base }: Html): URL[] =>
  tags
    .filter(({ name }) => name === 'script')
    .flatMap(({ attributes }) => resolveUrl(attributes.get('src'), base) ?? []);

/** Those that are run, unlike a block of JSON or a template. */
export const inlineScriptsOf = ({ tags }: Html): string[] =>
  tags
    .filter((tag) => tag.name === 'script' && /^(module)?$|(java|ecma)script$/.test(keywordOf(tag, 'type')))
    .map(({ text }) => text);

export const isPasswordField = (tag: Tag): boolean =>
  tag.name === 'input' && keywordOf(tag, 'type') === 'password';

/** The values of `<meta http-equiv>` tags that stand in for a header. */
export const metaHeadersOf = ({ tags }: Html, header: string): string[] =>
  tags
    .filter((tag) => tag.name === 'meta' && keywordOf(tag, 'http-equiv') === header)
    .flatMap((tag) => tag.attributes.get('content') ?? []);

export const headingsOf = ({ tags }: Html): string[] =>
  ['title', 'h1'].flatMap(
    (name) =>
      tags
        .find((tag) => tag.name === name)
        ?.text.trim()
        .slice(0, 300) ?? [],
  );
