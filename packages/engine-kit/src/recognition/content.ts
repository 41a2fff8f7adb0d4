import { routeOf } from '@sortie/domain';
import type { Reply } from '@sortie/guarded-http';
import { keywordOf, readTags, type Tag } from '../tags.js';
import { joinUuids } from '../words.js';

export const KINDS = ['html', 'json', 'text', 'asset', 'redirect'] as const;
export type Kind = (typeof KINDS)[number];

/** What a reply says and how it is built, before that is hashed. */
export interface Content {
  kind: Kind;
  /** What a reader sees. */
  text: string;
  /** A page's title and first heading. */
  headings: string[];
  /** Where it leads within its origin, and the fields of its forms. */
  links: string[];
  /** A page's classes, ids, landmarks, scripts and styles, or the names of JSON's fields. */
  structure: string[];
}

/** What tells one reply from another shows long before this. */
const MAX_READ_BYTES = 256 * 1024;

const UNSEEN = new Set(['script', 'style']);
const LANDMARKS = new Set(['header', 'nav', 'main', 'aside', 'footer']);

export function readContent(url: URL, { headers, body }: Reply, redirectsTo?: URL): Content {
  const nothing = { text: '', headings: [], links: [], structure: [] };
  if (redirectsTo) {
    const host = redirectsTo.origin === url.origin ? '' : redirectsTo.host;
    return { ...nothing, kind: 'redirect', text: `${host} ${redirectsTo.pathname}` };
  }

  const source = body.toString('utf8', 0, MAX_READ_BYTES);
  const type = headers.get('content-type')?.toLowerCase() ?? (/^\s*</.test(source) ? 'html' : 'text/plain');
  if (type.includes('html')) return readPage(source, url);
  if (type.includes('json')) return { ...nothing, kind: 'json', ...readJson(source) };
  const isText = /^text\/(?!css|\w*script)|^application\/(\w+\+)?xml/.test(type);
  return isText ? { ...nothing, kind: 'text', text: source } : { ...nothing, kind: 'asset' };
}

function readPage(source: string, url: URL): Content {
  // Text before the first tag would belong to none.
  const tags = readTags(`<html>${source}`);
  const textOf = (some: Tag[]) => some.map(({ name, text }) => (UNSEEN.has(name) ? '' : text)).join(' ');
  const heading = (name: string) => {
    const from = tags.findIndex((tag) => tag.name === name);
    const to = tags.findIndex((tag) => tag.name === `/${name}`);
    return from === -1 ? [] : [textOf(tags.slice(from, Math.max(to, from + 1))).trim()];
  };
  return {
    kind: 'html',
    text: textOf(tags),
    headings: ['title', 'h1'].flatMap(heading),
    links: tags.flatMap((tag) => linksOf(tag, url)),
    structure: tags.flatMap((tag) => structureOf(tag, url)),
  };
}

function linksOf({ name, attributes }: Tag, page: URL): string[] {
  if (name === 'input' || name === 'select' || name === 'textarea') return [`[${attributes.get('name')}]`];
  const reference = name === 'a' ? attributes.get('href') : name === 'form' && attributes.get('action');
  const url = reference && !reference.startsWith('#') ? URL.parse(reference, page.href) : null;
  return url?.origin === page.origin ? [routeOf(url)] : [];
}

function structureOf(tag: Tag, page: URL): string[] {
  const { name, attributes, text } = tag;
  const isStyleSheet = name === 'link' && keywordOf(tag, 'rel') === 'stylesheet';
  const reference = isStyleSheet ? attributes.get('href') : name === 'script' && attributes.get('src');
  const asset = reference ? URL.parse(reference, page.href) : null;
  return [
    ...(attributes.get('class')?.match(/\S+/g) ?? []).map((each) => `.${each}`),
    ...(attributes.has('id') ? [`#${attributes.get('id')}`] : []),
    ...(LANDMARKS.has(name) ? [name] : []),
    ...(name === 'style' ? [text] : []),
    ...(asset ? [assetNameOf(asset.pathname)] : []),
  ];
}

/** Each build renames its bundles, so `/assets/index-Bx3.js` and `/assets/index.9f.js` are one. */
export function assetNameOf(path: string): string {
  const from = path.lastIndexOf('/') + 1;
  const [name = '', ...rest] = path.slice(from).split(/[.-]/);
  return `${path.slice(0, from)}${name}.${rest.at(-1) ?? ''}`;
}

/** Not parsed, since a long reply is cut. A string that no colon follows is a value. */
function readJson(source: string): Pick<Content, 'text' | 'structure'> {
  const strings = [...source.matchAll(/"((?:[^"\\]|\\.)*)"?(\s*:)?/gs)];
  const textsOf = (areNames: boolean) =>
    strings.filter(([, , colon]) => Boolean(colon) === areNames).map(([, text = '']) => text);
  return { text: [...textsOf(true), ...textsOf(false)].join(' '), structure: textsOf(true) };
}

/** Leaves out whatever has a digit: ids, times and tokens differ from one visit to the next. */
export const wordsIn = (text: string): string[] =>
  (
    joinUuids(text)
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  ).filter((word) => !/\p{N}/u.test(word));
