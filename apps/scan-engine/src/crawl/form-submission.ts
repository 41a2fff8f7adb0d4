import { type Form, isPasswordField } from '../markup/html.js';
import { keywordOf, type Tag } from '@sortie/engine-kit';
import { resolveUrl } from '../urls.js';

const MAX_FIELDS = 50;

/** Buttons choose an action, so none is pressed. */
const UNSENT_TYPES = new Set(['submit', 'button', 'image', 'reset', 'file']);

/** A token would give the page a new URL in every scan, and it means nothing without its session. */
const ONE_TIME_FIELD = /csrf|xsrf|token|nonce/i;

const SAMPLE_OF_TYPE = new Map([
  ['email', 'sortie@sortie.invalid'],
  ['url', 'https://sortie.invalid/'],
  ['number', '1'],
  ['range', '1'],
  ['date', '2020-01-01'],
  ['hidden', ''],
]);

/** The URL that a GET form leads to once it is filled in. No other form is submitted. */
export function submissionOf({ action, method, fields }: Form): URL | undefined {
  if (!action || method !== 'get' || fields.some(isPasswordField)) return undefined;

  const query = new URLSearchParams();
  for (const [index, field] of fields.entries()) {
    const name = field.attributes.get('name');
    if (!name || query.has(name) || !isSent(field) || ONE_TIME_FIELD.test(name)) continue;
    query.set(name, valueOf(field, fields[index + 1]));
    if (query.size === MAX_FIELDS) break;
  }
  return resolveUrl(query.size > 0 ? `?${query.toString()}` : '', action);
}

const isSent = (field: Tag): boolean =>
  field.name !== 'button' && !UNSENT_TYPES.has(keywordOf(field, 'type')) && !field.attributes.has('disabled');

function valueOf(field: Tag, next: Tag | undefined): string {
  if (field.name === 'select' && next?.name === 'option') {
    return next.attributes.get('value') ?? next.text.trim();
  }
  const given = field.attributes.get('value') ?? '';
  return given || (SAMPLE_OF_TYPE.get(keywordOf(field, 'type')) ?? 'sortie');
}
