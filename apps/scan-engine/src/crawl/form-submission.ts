import { keywordOf, type Tag } from '@sortie/engine-kit';
import { LOOKUP, NEUTRAL } from '../actions/button-words.js';
import { type Form, isPasswordField, isSubmitButton, labelsOf } from '../markup/html.js';
import { endsInCommand, mayActWhenPressed } from '../state-changing.js';
import { resolveUrl } from '../urls.js';
import { asksFirst } from './references.js';

export const MAX_FIELDS = 50;
export const MAX_BUTTONS = 5;

/** Buttons choose an action, so each is judged apart. */
const UNSENT_TYPES = new Set(['submit', 'button', 'image', 'reset', 'file']);

/** A token would give the page a new URL in every scan, and it means nothing without its session. */
export const ONE_TIME_FIELD = /csrf|xsrf|token|nonce/i;

const SEARCH_FIELD = /^[qs]$|search|query|keyword|filter|sort/i;

export const ANY_TEXT = 'sortie';
export const SAMPLE_OF_TYPE = new Map([
  ['email', 'sortie@sortie.invalid'],
  ['url', 'https://sortie.invalid/'],
  ['number', '1'],
  ['range', '1'],
  ['date', '2020-01-01'],
  ['hidden', ''],
]);

export interface Submission {
  url: URL;
  mayAct: boolean;
}

/** The URL that a GET form leads to once it is filled in, and Enter is pressed. No other form is submitted. */
export function submissionOf(form: Form): URL | undefined {
  const first = form.fields.find(isSubmitButton);
  const button = first && sendsGet(first) ? first : undefined;
  return submissionBy(form, button, { isNamed: button !== undefined && isKnownToRead(form, button) });
}

/** That URL, and those of each of the form's buttons. */
export function submissionsOf(form: Form): Submission[] {
  const buttons = form.fields.filter(isSubmitButton).slice(0, MAX_BUTTONS);
  const [first] = buttons;
  const byEnter = submissionOf(form);
  // The button of a search may well say "Update".
  const mayAct = asksFirst(form.tag) || (first !== undefined && saysItActs(first) && !isSearch(form));
  const byButtons = buttons.filter(sendsGet).flatMap((button) => {
    const url = submissionBy(form, button, { isNamed: true });
    return url && url.href !== byEnter?.href ? { url, mayAct: !isKnownToRead(form, button) } : [];
  });
  return [...(byEnter ? [{ url: byEnter, mayAct }] : []), ...byButtons];
}

/** Many handlers run only if their button's name comes with the fields. */
function submissionBy(
  form: Form,
  button: Tag | undefined,
  { isNamed }: { isNamed: boolean },
): URL | undefined {
  const { method, fields, base } = form;
  const action = resolveUrl(button?.attributes.get('formaction'), base) ?? form.action;
  if (!action || method !== 'get' || fields.some(isPasswordField)) return undefined;

  const query = new URLSearchParams();
  for (const [index, field] of fields.entries()) {
    const name = field.attributes.get('name');
    if (!name || query.has(name) || ONE_TIME_FIELD.test(name)) continue;
    if (field === button && isNamed) query.set(name, valueOfButton(field));
    else if (isSent(field) && query.size < MAX_FIELDS) query.set(name, valueOf(field, fields[index + 1]));
  }
  return resolveUrl(query.size > 0 ? `?${query.toString()}` : '', action);
}

const sendsGet = (button: Tag): boolean =>
  /^(get)?$/.test(keywordOf(button, 'formmethod')) && !button.attributes.has('disabled');

function saysItActs(button: Tag): boolean {
  const codeWords = ['name', 'value'].flatMap((name) => button.attributes.get(name) ?? []);
  return asksFirst(button) || [...labelsOfButton(button), ...codeWords].some(mayActWhenPressed);
}

/** No list of verbs is complete, so a button must show that it reads. A bare "Submit" does so by its form. */
function isKnownToRead(form: Form, button: Tag): boolean {
  if (asksFirst(form.tag) || saysItActs(button)) return false;
  const labels = labelsOfButton(button).map((label) => label.trim().toLowerCase());
  if (labels.some((label) => LOOKUP.test(label))) return true;
  return labels.some((label) => NEUTRAL.test(label)) && (isSearch(form) || !mayStore(form));
}

const isSearch = ({ tag, fields }: Form): boolean =>
  keywordOf(tag, 'role') === 'search' ||
  fields.some(
    (field) =>
      isShown(field) &&
      (keywordOf(field, 'type') === 'search' || SEARCH_FIELD.test(field.attributes.get('name') ?? '')),
  );

function mayStore(form: Form): boolean {
  const { fields, heading } = form;
  const url = submissionBy(form, undefined, { isNamed: false });
  return (
    !fields.some(isShown) ||
    fields.some((field) => field.name === 'textarea' || keywordOf(field, 'type') === 'email') ||
    mayActWhenPressed(heading) ||
    (url !== undefined && endsInCommand(url))
  );
}

const isShown = (field: Tag): boolean => isSent(field) && keywordOf(field, 'type') !== 'hidden';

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
