import { MASK, tryJson } from '@sortie/domain';
import { keywordOf, type Tag, wordsOf } from '@sortie/engine-kit';
import type { Page } from '../http/page.js';
import { FIELD_OF_SENSITIVITY, ID_FIELD, SENSITIVITIES, type Sensitivity } from './vocabulary.js';

/** One value of a reply. */
export interface Field {
  /** Its path in JSON, without indices, or its element in a page. */
  place: string;
  /** The words that say what it is: its last two keys, or the label before it. */
  label: string;
  /** In lower case, and without times, which differ between two requests or only say when they were made. */
  value: string;
  /** It stands where a page puts data, and not its own wording. */
  isData: boolean;
}

// These bound the work that one reply can cause.
const MAX_FIELDS = 2000;
const MAX_DEPTH = 12;
const MAX_VALUE_LENGTH = 300;
const MAX_LABEL_LENGTH = 40;

const TIME = /(\d{4}-\d\d-\d\d[t ])?\d\d?:\d\d(:\d\d(\.\d+)?)?(z|[+-]\d\d:?\d\d)?|^1\d{9}(\d{3}|\.\d+)?$/g;

/** Keys that are made to be put in a page. */
const PUBLISHABLE_KEY = /^(pk[_.]|aiza)/;
/** Says whether there is a secret, and is none. */
const STATE = /^(yes|none|null|required|optional|enabled|disabled|hidden|redacted|(not )?set)$/;
/** A game's or a forum's balance is on show. */
const SCORE = /\d ?(points?|karma|coins?|xp)$/;
const IBAN = /\b[a-z]{2}\d\d ?[a-z\d]{4}( ?\d{4}){2}( ?[a-z\d]{1,4}){1,5}\b/;

const UNSEEN = new Set(['script', 'style', 'noscript', 'button', 'option']);
const LABELS = new Set(['th', 'dt', 'label']);
const CELLS = new Set(['td', 'dd', 'textarea']);
/** A label says nothing of what follows these. */
const ENDS_LABEL = new Set(['/tr', '/p', '/li', '/dd', '/form']);
const FILLED_INPUT = /^(|text|email|tel|number|date|url|password)$/;

export const isPlaceInText = (place: string): boolean => /^<\w+>$/.test(place);

export const jsonOf = ({ mediaType, text }: Page): unknown =>
  /\bjson$/.test(mediaType) ? tryJson(text) : undefined;

/** The values of a page, of JSON, or of lines of text. Any other file has none. */
export function fieldsOf(page: Page): Field[] {
  if (page.html) return first(fieldsInHtml(page.html.tags));
  if (!/^text\/(plain|csv)$/.test(page.mediaType)) return fieldsIn(jsonOf(page));
  return first(page.text.split('\n', MAX_FIELDS).map((line) => fieldOfText('<line>', '', line, false)));
}

export const fieldsIn = (json: unknown): Field[] => first(leavesOf(json, []));

/** Flags, small numbers and masks are the same for many records. */
export const saysSomething = (value: string): boolean =>
  /([\p{L}\p{N}].*){3}/u.test(value) && !/^(true|false)$/.test(value) && !value.includes(MASK);

export const isBankAccount = ({ label, value }: Field): boolean => /\biban\b/.test(label) || IBAN.test(value);

export function sensitivityOf(field: Field): Sensitivity | undefined {
  const { label, value } = field;
  // A form's or a translation's "Password" is no password.
  if (
    ` ${label}`.endsWith(` ${value}`) ||
    [PUBLISHABLE_KEY, STATE, SCORE].some((harmless) => harmless.test(value))
  )
    return undefined;
  const labelled = SENSITIVITIES.find((sensitivity) => FIELD_OF_SENSITIVITY[sensitivity].test(label));
  return labelled ?? (isBankAccount(field) && !ID_FIELD.test(label) ? 'financial' : undefined);
}

function first(all: Iterable<Field>): Field[] {
  const fields: Field[] = [];
  for (const field of all) if (field.value && fields.push(field) === MAX_FIELDS) break;
  return fields;
}

function* leavesOf(node: unknown, keys: string[], place = '', depth = 0): Generator<Field> {
  if (typeof node === 'string' || typeof node === 'number' || typeof node === 'boolean') {
    yield { place, label: labelOf(keys.slice(-2).join(' ')), value: valueOf(String(node)), isData: true };
  } else if (node && typeof node === 'object' && depth < MAX_DEPTH) {
    for (const [key, child] of Object.entries(node)) {
      const name = key.replaceAll('.', ' ');
      yield* Array.isArray(node)
        ? leavesOf(child, keys, `${place}[]`, depth + 1)
        : leavesOf(child, [...keys, key], place ? `${place}.${name}` : name, depth + 1);
    }
  }
}

function* fieldsInHtml(tags: readonly Tag[]): Generator<Field> {
  let label = '';
  let isInCell = false;
  for (const tag of tags) {
    const { name, attributes } = tag;
    if (ENDS_LABEL.has(name)) label = '';
    if (CELLS.has(name.replace('/', ''))) isInCell = CELLS.has(name);
    if (name === 'input' && FILLED_INPUT.test(keywordOf(tag, 'type'))) {
      const value = valueOf(attributes.get('value') ?? '');
      yield { place: '<input>', label: labelOf(attributes.get('name') ?? label), value, isData: true };
      label = '';
    }

    const text = UNSEEN.has(name) ? '' : tag.text.trim();
    if (!text) continue;
    if (LABELS.has(name) || (text.endsWith(':') && text.length <= MAX_LABEL_LENGTH)) label = text;
    else {
      yield fieldOfText(
        /^(h[1-6]|title|td|dd|li|p)$/.test(name) ? `<${name}>` : '<text>',
        label,
        text,
        isInCell,
      );
      label = '';
    }
  }
}

/** `Phone: 555 0100` has its label in it. */
function fieldOfText(place: string, given: string, text: string, isInCell: boolean): Field {
  const label = labelOf(given || (/^([\p{L} ]{2,40}): /u.exec(text)?.[1] ?? ''));
  return { place, label, value: valueOf(text), isData: isInCell || label !== '' };
}

export const labelOf = (text: string): string => wordsOf(text.slice(-2 * MAX_LABEL_LENGTH)).trim();

export const valueOf = (text: string): string =>
  text.trim().slice(0, MAX_VALUE_LENGTH).toLowerCase().replace(TIME, '').replace(/\s+/g, ' ').trim();
