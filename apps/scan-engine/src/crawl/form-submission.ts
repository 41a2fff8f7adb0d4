import { type Form, isPasswordField, isSubmitButton, labelsOf } from '../markup/html.js';
import { keywordOf, type Tag } from '@sortie/engine-kit';
import { mayActWhenPressed } from '../state-changing.js';
import { resolveUrl } from '../urls.js';

export const MAX_FIELDS = 50;
export const MAX_BUTTONS = 5;

/** Buttons choose an action, so each is judged apart. */
const UNSENT_TYPES = new Set(['submit', 'button', 'image', 'reset', 'file']);

/** A token would give the page a new URL in every scan, and it means nothing without its session. */
export const ONE_TIME_FIELD = /csrf|xsrf|token|nonce/i;

export const ANY_TEXT = 'sortie';
export const SAMPLE_OF_TYPE = new Map([
  ['email', 'sortie@sortie.invalid'],
  ['url', 'https://sortie.invalid/'],
  ['number', '1'],
  ['range', '1'],
  ['date', '2020-01-01'],
  ['hidden', ''],
]);

/** The URL that a GET form leads to once it is filled in, and Enter is pressed. No other form is submitted. */
export function submissionOf(form: Form): URL | undefined {
  const button = form.fields.find(isSubmitButton);
  return submissionBy(form, button && isHarmless(button) ? button : undefined);
}

/** That URL, and those of the form's other buttons. */
export function submissionsOf(form: Form): URL[] {
  const others = form.fields.filter(isSubmitButton).slice(1, MAX_BUTTONS).filter(isHarmless);
  return [submissionOf(form), ...others.map((button) => submissionBy(form, button))].flatMap(
    (url) => url ?? [],
  );
}

/** Many handlers run only if their button's name comes with the fields. */
function submissionBy(form: Form, button: Tag | undefined): URL | undefined {
  const { method, fields, base } = form;
  const action = resolveUrl(button?.attributes.get('formaction'), base) ?? form.action;
  if (!action || method !== 'get' || fields.some(isPasswordField)) return undefined;

  const query = new URLSearchParams();
  for (const [index, field] of fields.entries()) {
    const name = field.attributes.get('name');
    if (!name || query.has(name) || ONE_TIME_FIELD.test(name)) continue;
    if (field === button) query.set(name, valueOfButton(field));
    else if (isSent(field) && query.size < MAX_FIELDS) query.set(name, valueOf(field, fields[index + 1]));
  }
  return resolveUrl(query.size > 0 ? `?${query.toString()}` : '', action);
}

function isHarmless(button: Tag): boolean {
  const { attributes } = button;
  const words = [...labelsOfButton(button), attributes.get('name') ?? '', attributes.get('value') ?? ''];
  const isGet = /^(get)?$/.test(keywordOf(button, 'formmethod'));
  return isGet && !attributes.has('disabled') && !words.some(mayActWhenPressed);
}

/** The text after an input is not its own. */
export const labelsOfButton = (button: Tag): string[] =>
  labelsOf(button.name === 'button' ? button : { ...button, text: valueOfButton(button) });

export const valueOfButton = (button: Tag): string =>
  button.attributes.get('value') ?? (button.name === 'input' && isSubmitButton(button) ? 'Submit' : '');

export const isSent = (field: Tag): boolean =>
  field.name !== 'button' && !UNSENT_TYPES.has(keywordOf(field, 'type')) && !field.attributes.has('disabled');

function valueOf(field: Tag, next: Tag | undefined): string {
  if (field.name === 'select' && next?.name === 'option') {
    return next.attributes.get('value') ?? next.text.trim();
  }
  const given = field.attributes.get('value') ?? '';
  return given || (SAMPLE_OF_TYPE.get(keywordOf(field, 'type')) ?? ANY_TEXT);
}
