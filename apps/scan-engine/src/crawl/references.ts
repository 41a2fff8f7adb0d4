import { tryJson } from '@sortie/domain';
import type { Tag } from '@sortie/engine-kit';

// Where each format keeps its references. Every repeat is bounded, so that no document can make these slow.

const URL_ATTRIBUTES = new Set(
  `href src xlink:href data-src poster background cite longdesc lowsrc dynsrc icon manifest codebase
  implementation`.split(/\s+/),
);
const LIST_ATTRIBUTES = new Set(['ping', 'archive', 'profile']);
const SRCSET_ATTRIBUTES = new Set(['srcset', 'imagesrcset', 'data-srcset']);
/** On other tags these names mean something else. */
const URL_ATTRIBUTE_OF_TAG = new Map([
  ['object', 'data'],
  ['isindex', 'action'],
]);
/** These hold any text, which may have a path in it. */
const TEXT_ATTRIBUTE_OF_TAG = new Map([
  ['meta', 'content'],
  ['param', 'value'],
]);

/** Rails and Turbo mark the links that stand for another method. */
const METHOD_ATTRIBUTES = ['data-method', 'data-turbo-method'];
const CONFIRMATION_ATTRIBUTES = ['data-confirm', 'data-turbo-confirm', 'hx-confirm'];

const SRCSET_CANDIDATE = /([^\s,]\S{0,2048}?)(?:,+(?=\s|$)|\s[^,]{0,50}|$)/g;
const IN_STYLE = /url\(\s{0,20}["']?([^\s"'()]{1,2048})|@import\s{0,20}["']([^\s"']{1,2048})/gi;
const STYLE_COMMENT = /\/\*[^]*?(?:\*\/|$)/g;
const IN_LINK_HEADER = /<([^\s<>]{1,2048})>/g;
const IN_DOCTYPE = /^\s{0,100}<!doctype\s[^>]{0,300}?["']([^\s"'>]{1,2048})["']\s{0,20}>/i;
const WHOLE_URL = /https?:\/\/[^\s"'`<>()\\{}$]{1,2048}(?![^\s"'`<>()\\])/g;
const PATH = /(?<=^|[\s="'])\/\w[^\s"'`<>();,\\{}$]{0,2048}(?![^\s"'`<>();,\\])/g;
const IN_MANIFEST = /"(?:start_url|url|src)"\s{0,20}:\s{0,20}("[^"]{1,2048}")/g;

/** Whether it asks the user if they are sure. */
export const asksFirst = ({ attributes }: Pick<Tag, 'attributes'>): boolean =>
  CONFIRMATION_ATTRIBUTES.some((name) => attributes.has(name)) ||
  ['onclick', 'onsubmit'].some((name) => /confirm/i.test(attributes.get(name) ?? ''));

export const isMarkedAsAction = (tag: Pick<Tag, 'attributes'>): boolean =>
  asksFirst(tag) || METHOD_ATTRIBUTES.some((name) => !/^\s*get\s*$/i.test(tag.attributes.get(name) ?? 'get'));

export function referencesOfTag(tag: Tag): string[] {
  return [...tag.attributes].flatMap(([name, value]) => {
    if (URL_ATTRIBUTES.has(name) || URL_ATTRIBUTE_OF_TAG.get(tag.name) === name) return value;
    if (LIST_ATTRIBUTES.has(name)) return value.split(/[\s,]+/).filter(Boolean);
    return SRCSET_ATTRIBUTES.has(name) && !value.includes('data:') ? captured(value, SRCSET_CANDIDATE) : [];
  });
}

/** The whole URLs in what a tag shows, and also the paths in what it says to programs. */
export function mentionsInTag({ name, attributes, text }: Tag): string[] {
  const value = attributes.get(TEXT_ATTRIBUTE_OF_TAG.get(name) ?? '') ?? '';
  return [...urlsInText(`${text} ${value}`), ...pathsInText(value)];
}

export const stylesOfTag = ({ name, attributes, text }: Tag): string[] =>
  name === 'style' ? [text] : [attributes.get('style') ?? []].flat();

export const referencesInStyle = (css: string): string[] =>
  captured(css.replace(STYLE_COMMENT, ''), IN_STYLE);

export const referencesInHeaders = (headers: Headers): string[] => [
  ...captured(headers.get('link') ?? '', IN_LINK_HEADER),
  ...[headers.get('content-location') ?? []].flat(),
];

export const referencesInDoctype = (source: string): string[] => IN_DOCTYPE.exec(source)?.slice(1) ?? [];

export const referencesInManifest = (json: string): string[] =>
  captured(json, IN_MANIFEST)
    .map((quoted) => tryJson(quoted))
    .filter((reference) => typeof reference === 'string');

export const urlsInText = (text: string): string[] => (text.match(WHOLE_URL) ?? []).map(withoutPunctuation);

export const pathsInText = (text: string): string[] => (text.match(PATH) ?? []).map(withoutPunctuation);

const withoutPunctuation = (reference: string): string => reference.replace(/[.,;:!?]{1,3}$/, '');

const captured = (text: string, pattern: RegExp): string[] =>
  Array.from(text.matchAll(pattern), ([, first, second]) => first ?? second ?? '');
