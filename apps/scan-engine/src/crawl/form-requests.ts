import { looksRandom } from '@sortie/domain';
import { keywordOf, type Tag, wordsOf } from '@sortie/engine-kit';
import type { Page } from '../http/page.js';
import { type Form, isSubmitButton } from '../markup/html.js';
import { mayActWhenPressed } from '../state-changing.js';
import { resolveUrl } from '../urls.js';
import { type AppRequest, type FieldKind, FORM_TYPE } from './app-request.js';
import {
  isSent,
  labelsOfButton,
  MAX_BUTTONS,
  MAX_FIELDS,
  ONE_TIME_FIELD,
  SAMPLE_OF_TYPE,
  ANY_TEXT,
  submissionOf,
  valueOfButton,
} from './form-submission.js';
import { asksFirst } from './references.js';

const MAX_FORMS = 100;
/** Bounds the memory that forms can take. */
const MAX_BODY_LENGTH = 200_000;
const MAX_LABEL_LENGTH = 300;
const MAX_LABELS = 20;
const MIN_TOKEN_LENGTH = 20;

/** ASP.NET and JSF keep a page's state in these. */
const STATE_FIELD = /viewstate|eventvalidation/i;
const HOST_FIELD = /\b(ip|host|hostname|domain|server)\b/;
const HINTS = ['placeholder', 'autocomplete', 'aria-label'];

/** A name that resolves nowhere, for a field that the app may connect to. */
export const SAMPLE_HOST = 'sortie.invalid';

export const namesHost = (field: string): boolean => HOST_FIELD.test(wordsOf(field));

interface Field {
  name: string;
  kind: FieldKind;
  /** Undefined for one that is not sent, as a box that is not ticked. */
  value: string | string[] | undefined;
}

/** What each button of a page's POST forms would send, and the GET forms that have a token or say that they act. */
export function formRequestsOf({ url, html, status }: Page): AppRequest[] {
  if (!html || status >= 400) return [];
  return html.forms.slice(0, MAX_FORMS).flatMap((form) => {
    const fields = fieldsOf(form);
    const buttons = form.fields.filter(canSubmit);
    return (buttons.length > 0 ? buttons.slice(0, MAX_BUTTONS) : [undefined]).flatMap(
      (button) => requestOf(url, form, fields, button) ?? [],
    );
  });
}

const submits = (tag: Tag): boolean => isSubmitButton(tag) || keywordOf(tag, 'type') === 'image';

const canSubmit = (tag: Tag): boolean => submits(tag) && !tag.attributes.has('disabled');

/**
 * The buttons that a request stands for, its own first. The server cannot tell apart those that add nothing to it. A
 * form without a working one is sent by a script, which any of its buttons may start.
 */
function buttonsOf({ fields }: Form, button: Tag | undefined): Tag[] {
  if (!button) return fields.filter((tag) => submits(tag) || keywordOf(tag, 'type') === 'button');
  const addsNothing = ({ attributes }: Tag) => !attributes.get('name') && !attributes.has('formaction');
  const twins = fields.filter((tag) => tag !== button && submits(tag) && addsNothing(tag));
  return addsNothing(button) ? [button, ...twins] : [button];
}

const shortened = (texts: string[], most: number): string[] =>
  [...new Set(texts.map((text) => text.trim().slice(0, MAX_LABEL_LENGTH)))].slice(0, most);

function hintsOf({ fields }: Form): string[] {
  const hints = fields
    .filter(isSent)
    .flatMap(({ attributes }) => HINTS.flatMap((name) => attributes.get(name) ?? []));
  return shortened(hints, MAX_FIELDS * HINTS.length);
}

function requestOf(page: URL, form: Form, others: Field[], button: Tag | undefined): AppRequest | undefined {
  const name = button?.attributes.get('name');
  const fields: Field[] =
    button && name ? [...others, { name, kind: 'button', value: valueOfButton(button) }] : others;
  const buttons = buttonsOf(form, button);
  const labels = shortened(buttons.flatMap(labelsOfButton), MAX_LABELS);
  const common = {
    source: 'form',
    page,
    labels,
    form: {
      heading: form.heading,
      fields: new Map(fields.map((field) => [field.name, field.kind])),
      hints: hintsOf(form),
      isMultipart: keywordOf(form.tag, 'enctype') === 'multipart/form-data',
      asksFirst: [form.tag, ...buttons].some(asksFirst),
    },
  } as const;

  const method = (button && keywordOf(button, 'formmethod')) ?? '';
  if ((method || form.method) !== 'post') {
    // The URL is that of the button which Enter presses.
    const isDefault = button === form.fields.find(canSubmit);
    const mayAct = fields.some(({ kind }) => kind === 'token') || labels.some(mayActWhenPressed);
    const url = isDefault && mayAct && submissionOf(form);
    return url ? { ...common, method: 'GET', url } : undefined;
  }
  const url = resolveUrl(button?.attributes.get('formaction'), form.base) ?? form.action;
  const sent = fields.flatMap((field): [string, string][] =>
    [field.value ?? []].flat().map((value) => [field.name, value]),
  );
  const text = new URLSearchParams(sent).toString();
  const isWhole = text.length <= MAX_BODY_LENGTH && others.length <= MAX_FIELDS;
  // With an empty body of no known type, it is listed and never sent.
  const body = isWhole ? { type: FORM_TYPE, text } : { type: 'oversized', text: '' };
  return url && { ...common, method: 'POST', url, body };
}

/** It stops one past the most that a form may have. */
function fieldsOf({ fields: tags }: Form): Field[] {
  const fields: Field[] = [];
  for (const [index, tag] of tags.entries()) {
    const name = tag.attributes.get('name');
    if (!name || tag.name === 'option' || !(isSent(tag) || keywordOf(tag, 'type') === 'file')) continue;
    const field = tag.name === 'select' ? choiceOf(tags, index) : inputOf(tag, name);
    // Of a group of boxes, one that is not ticked adds nothing.
    if (field.value === undefined && fields.some((other) => other.name === name)) continue;
    if (fields.push({ name, ...field }) > MAX_FIELDS) break;
  }
  return fields;
}

function choiceOf(tags: Tag[], at: number): Omit<Field, 'name'> {
  const end = tags.findIndex(({ name }, index) => index > at && name !== 'option');
  const options = tags.slice(at + 1, end === -1 ? undefined : end);
  const valueOf = ({ attributes, text }: Tag) => attributes.get('value') ?? text.trim();
  const selected = options.filter((option) => option.attributes.has('selected')).map(valueOf);
  if (tags[at]?.attributes.has('multiple')) return { kind: 'choice', value: selected };
  return { kind: 'choice', value: selected[0] ?? options.map(valueOf).find(Boolean) };
}

function inputOf(tag: Tag, name: string): Omit<Field, 'name'> {
  const { attributes } = tag;
  const type = keywordOf(tag, 'type');
  const given = tag.name === 'textarea' ? tag.text.trim() : (attributes.get('value') ?? '');
  switch (type) {
    case 'password':
    case 'file':
      return { kind: type, value: undefined };
    case 'checkbox':
    case 'radio': {
      const isTicked = attributes.has('checked') || attributes.has('required');
      return { kind: 'choice', value: isTicked ? given || 'on' : undefined };
    }
    case 'hidden':
      return { kind: isToken(name, given) ? 'token' : 'hidden', value: given };
    default: {
      const sample = SAMPLE_OF_TYPE.get(type) ?? (namesHost(name) ? SAMPLE_HOST : ANY_TEXT);
      return { kind: 'text', value: given || sample };
    }
  }
}

const isToken = (name: string, value: string): boolean =>
  ONE_TIME_FIELD.test(name) ||
  STATE_FIELD.test(name) ||
  (value.length >= MIN_TOKEN_LENGTH && /^[\w+/=-]+$/.test(value) && looksRandom(value) && !/id$/i.test(name));
