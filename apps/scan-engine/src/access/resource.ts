import { unescape } from 'node:querystring';
import { isId, tryJson } from '@sortie/domain';
import type { AppRequest } from '../crawl/app-request.js';
import { fieldsIn, labelOf } from './fields.js';
import {
  ADMIN_SEGMENT,
  CREDENTIAL_PARAMETER,
  FIXED_SEGMENT,
  ID_FIELD,
  PERSON_KIND,
  PRIVATE_KIND,
} from './vocabulary.js';

/** What a request asks for, going by its words and its ids. */
export interface Resource {
  /** The same for two requests that differ only in their ids. */
  kind: string;
  /** Of all but its ids. */
  words: string;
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
}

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
    ids: parts.flatMap(({ id }) => id ?? []),
    ...recordOf(parts),
    parameter: query?.field,
    isAdministrative: parts.some(({ words }) => ADMIN_SEGMENT.test(words)),
    isSigned: inputs.some(([name]) => CREDENTIAL_PARAMETER.test(labelOf(name))),
  };
}

/** Whether knowing the URL may be all the permission that it takes. An API's usual ids are no such keys. */
export const isShareLink = ({ ids }: Resource, isJson: boolean): boolean =>
  ids.some((id) => /^[\w-]{16,}$/.test(id) && !(isJson && (isId(id) || /^[\da-f]{24}$/.test(id))));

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
    const isName = id === knownId || (PLURAL.test(previous) && !isFixed && !ADMIN_SEGMENT.test(previous));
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
  return WORD.test(value) ? { shape: `${name}=${value}`, words: labelOf(value) } : { shape: name, words: '' };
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
