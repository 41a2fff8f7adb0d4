import { unescape } from 'node:querystring';
import { tryJson } from '@sortie/domain';
import type { AppRequest } from '../crawl/app-request.js';
import { fieldsIn, labelOf } from './fields.js';
import {
  ADMIN_SEGMENT,
  CREDENTIAL_PARAMETER,
  FIXED_SEGMENT,
  ID_FIELD,
  MANUAL_SEGMENT,
  NAMING_SEGMENT,
  PERSON_KIND,
  PRIVATE_KIND,
  ROUTING_PARAMETER,
  VIEW_WORD,
} from './vocabulary.js';

/** What a request asks for, going by its words and its ids. */
export interface Resource {
  /** The same for two requests that differ only in their ids. */
  kind: string;
  /** Of all but its ids. */
  words: string;
  /** Those of its words that say what the record is: `plans` for `/billing/plans/2`. */
  topic: string;
  /** In lower case. With none, it asks for a function of the app, and not for a record. */
  ids: string[];
  /** Such as `order 17`: the same for every route to one record. */
  record: string | undefined;
  /** Set where that record is a person. */
  personId: string | undefined;
  /** The first field of a GraphQL query, since all queries have one URL. */
  parameter: string | undefined;
  isAdministrative: boolean;
  /** It carries a token or a signature, so that whoever has it may be meant to get in. */
  isSigned: boolean;
}

/** A segment of the path, or a parameter. */
interface Part {
  /** What it adds to the kind. */
  shape: string;
  words: string;
  id?: string;
  /** It is what the user typed or chose, and no part of the route. */
  isValue?: boolean;
}

const MAX_WORDS_OF_NOUN = 3;

const VERSION = /^v\d+(\.\d+)?$/;
const PLURAL = /^(?!settings|preferences)[a-z_-]{2,}[^su]s$/;
const WORD = /^[a-z_]{1,30}$/i;

/** `knownId` is a value that is known to be an id, however it looks. */
export function resourceOf({ url, body }: Pick<AppRequest, 'url' | 'body'>, knownId?: string): Resource {
  const query = graphqlIn(body);
  const inputs = [...url.searchParams, ...(query?.inputs ?? [])];
  const parts = [
    ...partsOfPath(url, knownId?.toLowerCase()),
    ...(query ? [{ shape: query.field, words: labelOf(query.field) }] : []),
    ...inputs.map(partOfInput),
  ];
  return {
    kind: parts.map(({ shape }) => shape).join('/'),
    words: parts.map(({ words }) => words).join(' '),
    topic: topicOf(parts),
    ids: parts.flatMap(({ id }) => id ?? []),
    ...recordOf(parts),
    parameter: query?.field,
    isAdministrative: isAdministrative(parts),
    isSigned:
      /;jsessionid=/i.test(url.pathname) || inputs.some(([name]) => CREDENTIAL_PARAMETER.test(labelOf(name))),
  };
}

/** To name the route without the app's data: `routeOf` shows a number as `{id}`, but would keep a name or a title. */
export function withoutIds(url: URL, { ids }: Resource): URL {
  const route = new URL(url);
  route.pathname = url.pathname
    .split('/')
    .map((segment) => (ids.includes(unescape(segment).toLowerCase()) ? '0' : segment))
    .join('/');
  return route;
}

function isAdministrative(parts: Part[]): boolean {
  const at = parts.findIndex(({ words, isValue }) => !isValue && ADMIN_SEGMENT.test(words));
  return at !== -1 && !parts.slice(0, at).some(({ words }) => MANUAL_SEGMENT.test(words));
}

/** The noun before each id, and all that follows the last. `/orders?user=3` is still about orders. */
function topicOf(parts: Part[]): string {
  // The words of a title, as in `/t/my-cart-is-empty/11`, say nothing of the kind.
  const isNoun = ({ words, id }: Part) =>
    words.replace(VIEW_WORD, '').trim().split(/ +/).length <= MAX_WORDS_OF_NOUN &&
    /\w/.test(words.replace(VIEW_WORD, '')) &&
    !(id !== undefined && PERSON_KIND.test(words));
  const nouns = parts.map(({ id }, at) => id !== undefined && parts.slice(0, at + 1).findLast(isNoun));
  const lastId = parts.findLastIndex(({ id }) => id !== undefined);
  return parts.flatMap((part, at) => (at > lastId || nouns.includes(part) ? part.words : [])).join(' ');
}

function partsOfPath({ pathname }: URL, knownId: string | undefined): Part[] {
  const segments = pathname
    .split('/')
    .map((segment) => unescape(segment))
    .filter((segment) => segment && !VERSION.test(segment));
  return segments.map((segment, at) => {
    const [id, previous = ''] = [segment.toLowerCase(), segments[at - 1]?.toLowerCase()];
    const words = labelOf(segment);
    if (/[\d@]/.test(id) && previous !== 'page') return { shape: '{id}', words: '', id };
    const isFixed = PLURAL.test(id) || FIXED_SEGMENT.test(words) || ADMIN_SEGMENT.test(words);
    const isName =
      id === knownId ||
      (ADMIN_SEGMENT.test(words) && NAMING_SEGMENT.test(previous)) ||
      (PLURAL.test(previous) && !isFixed && !ADMIN_SEGMENT.test(previous));
    return isName ? { shape: '{name}', words: '', id } : { shape: id, words };
  });
}

function partOfInput([name, value]: [string, string]): Part {
  const words = labelOf(name);
  const namesRecord =
    [ID_FIELD, PERSON_KIND].some((of) => of.test(words)) || (PRIVATE_KIND.test(words) && /\d/.test(value));
  if (value && namesRecord && !/\bpage\b/.test(words))
    return { shape: `${name}={id}`, words: words.replace(ID_FIELD, '').trim(), id: value.toLowerCase() };
  // A value that is one word may choose the page, as in `index.php?page=invoice`.
  if (!WORD.test(value)) return { shape: name, words: '' };
  return { shape: `${name}=${value}`, words: labelOf(value), isValue: !ROUTING_PARAMETER.test(words) };
}

/** The last id, with the noun before it. */
function recordOf(parts: Part[]): Pick<Resource, 'record' | 'personId'> {
  const at = parts.findLastIndex(({ id }) => id !== undefined);
  const words = parts
    .slice(0, at + 1)
    .flatMap((part) => part.words.match(/\b(?!php|aspx?|jsp|html)\w+/g) ?? []);
  const noun = words.at(-1)?.replace(/s$/, '');
  const id = parts[at]?.id;
  const isPerson = PERSON_KIND.test(noun ?? '');
  // Whoever is shown a person is not thereby shown that person's orders.
  const liesUnderPerson = isPerson && parts.slice(at + 1).some((part) => part.words);
  return {
    record: noun && !liesUnderPerson ? `${noun} ${id}` : undefined,
    personId: isPerson ? id : undefined,
  };
}

function graphqlIn(body: AppRequest['body']) {
  const [first] = [tryJson(body?.text ?? '')].flat();
  const { query, variables } = (first ?? {}) as { query?: unknown; variables?: unknown };
  if (typeof query !== 'string') return undefined;
  const field = /\{\s*(?:\w{1,100}\s*:\s*)?(\w{1,100})/.exec(query)?.[1] ?? 'query';
  const inline = [...query.matchAll(/\b(\w{1,50}): ?(?:"([^"]{1,100})"|(\d{1,20}))/g)];
  const inputs = [
    ...inline.map(([, name = '', text, number = '']): [string, string] => [name, text ?? number]),
    ...fieldsIn(variables).map(({ place, value }): [string, string] => [place, value]),
  ];
  return { field, inputs };
}
