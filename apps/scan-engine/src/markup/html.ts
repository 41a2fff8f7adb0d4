import { resolveUrl } from '../urls.js';
import { keywordOf, readTags, type Tag } from '@sortie/engine-kit';

export interface Form {
  action: URL | undefined;
  method: string;
  fields: Tag[];
}

export interface Html {
  tags: Tag[];
  forms: Form[];
  /** What relative references are resolved against. */
  base: URL;
}

const FIELD_TAGS = new Set(['input', 'select', 'option', 'textarea', 'button']);

export function readHtml(source: string, url: URL): Html {
  const tags = readTags(source);
  const declaredBase = tags.find(({ name, attributes }) => name === 'base' && attributes.has('href'));
  const base = resolveUrl(declaredBase?.attributes.get('href'), url) ?? url;

  const forms: Form[] = [];
  let open: Form | undefined;
  for (const tag of tags) {
    if (tag.name === 'form' && !open) {
      const action = tag.attributes.get('action');
      open = {
        action: action ? resolveUrl(action, base) : url,
        method: keywordOf(tag, 'method') || 'get',
        fields: [],
      };
      forms.push(open);
    } else if (tag.name === '/form') open = undefined;
    else if (FIELD_TAGS.has(tag.name)) open?.fields.push(tag);
  }
  return { tags, forms, base };
}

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
