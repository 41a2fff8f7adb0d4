// Which of a page's controls make up a sign-in. A wrong guess submits another form, so in doubt there is none.
import { LOGOUT_LABEL, wordsOf } from '../words.js';
import type { Control, View } from './controls.js';

export interface Form<Item> {
  username?: Item;
  password?: Item;
  code?: Item;
  /** Without one, Enter submits the form. */
  submit?: Item;
}

const SIGNS_IN = /\b((log|sign) ?(in|on)|anmelden|connexion|se connecter|iniciar sesi|inloggen)/;
const GOES_ON = /^(continue|next|submit|verify|confirm|enter|ok|go|weiter|suivant|continuar|siguiente)\b/;
const OTHER_WAY = /\b(with|using|via|forgot|reset|passkey|sso|link)\b/;
const OTHER_PURPOSE = /\b(sign ?up|regist|create|join|subscribe|search|reset|change|update|save|delete)/;
const NAMES_USER = /user|e ?mail|login|account|identifier/;
const NAMES_CODE =
  /\b(t?otp|mfa|[ t]fa|one time|two factor|authenticator|(verification|authentication|security|digit) code)\b/;
const TEXT_TYPES = ['text', 'email', 'tel', 'number'];

/** `wordsOf` drops digits. */
const wordsIn = (texts: string[]) => wordsOf(texts.join(' ').replace(/2fa/gi, ' mfa '));
const isCalled = ({ labels, names }: Control, words: RegExp) => words.test(wordsIn([...labels, ...names]));
const says = ({ labels }: Control, words: RegExp) =>
  labels.some((label) => words.test(wordsOf(label).trim()));

const isText = (control: Control) =>
  control.kind === 'field' && TEXT_TYPES.includes(control.type) && !isCalled(control, /search/);
const isCode = (control: Control) =>
  (isText(control) || control.type === 'password') && isCalled(control, NAMES_CODE);
const isPassword = (control: Control) => control.type === 'password' && !isCode(control);

/** The visible controls of each form, and those of none, unless their buttons say that they are for something else. */
function groupsIn<Item extends Control>({ controls }: View<Item>): Item[][] {
  const visible = controls.filter(({ isVisible }) => isVisible);
  return [...new Set(visible.map(({ form }) => form))]
    .map((number) => visible.filter(({ form }) => form === number))
    .filter((group) => {
      const buttons = group.filter(({ kind }) => kind === 'button');
      return buttons.some(isSubmit) || !buttons.some((button) => says(button, OTHER_PURPOSE));
    });
}

const isSubmit = (control: Control) =>
  control.kind !== 'field' &&
  (says(control, SIGNS_IN) || says(control, GOES_ON)) &&
  !says(control, OTHER_WAY);

function submitAfter<Item extends Control>(field: Item, group: Item[]): Item | undefined {
  const later = group.slice(group.indexOf(field)).filter(isSubmit);
  // A link beside a real form leads away from it.
  return later.find(({ kind }) => kind === 'button') ?? later.find(({ form }) => form === -1);
}

/** A form with one password. One with two makes an account, or changes a password. */
export function passwordForm<Item extends Control>(view: View<Item>): Form<Item> | undefined {
  const forms = groupsIn(view).flatMap((group) => {
    const [password, second] = group.filter(isPassword);
    if (!password || second) return [];
    const before = group.slice(0, group.indexOf(password)).filter((one) => isText(one) && !isCode(one));
    const username = before.findLast(namesUser) ?? before.at(-1);
    return { username, password, code: group.find(isCode), submit: submitAfter(password, group) };
  });
  return forms.find(({ submit }) => submit && says(submit, SIGNS_IN)) ?? forms[0];
}

const namesUser = (field: Control) => field.type === 'email' || isCalled(field, NAMES_USER);

/** The first of two steps. A newsletter's box is as much a lone address, so something must speak of signing in. */
export function usernameForm<Item extends Control>(view: View<Item>): Form<Item> | undefined {
  for (const group of groupsIn(view)) {
    const [username, second] = group.filter((one) => isText(one) || one.type === 'password');
    if (!username || second || !namesUser(username) || isCalled(username, /newsletter|subscri/)) continue;
    const submit = submitAfter(username, group);
    const isSignIn =
      (submit?.kind === 'button' && says(submit, SIGNS_IN)) ||
      isCalled(username, /\buser ?name\b/) ||
      (submit && SIGNS_IN.test(wordsOf(view.topic)));
    if (isSignIn) return { username, submit };
  }
  return undefined;
}

/** One field that is named for a code, or under such a heading a lone field, or a box for each digit. */
export function codeForm<Item extends Control>(view: View<Item>): Form<Item> | undefined {
  const isAsked = NAMES_CODE.test(wordsIn([view.topic]));
  for (const group of groupsIn(view)) {
    const fields = group.filter(isText);
    const isAlone = isAsked && [1, 6, 8].includes(fields.length) && !group.some(isPassword);
    const code = group.find(isCode) ?? (isAlone ? fields[0] : undefined);
    if (code) return { code, submit: submitAfter(code, group) };
  }
  return undefined;
}

/** What leads to the form, on a page that has none. */
export const wayIn = <Item extends Control>({ controls }: View<Item>): Item | undefined =>
  controls.find(
    (one) =>
      one.isVisible &&
      one.kind !== 'field' &&
      one.labels.some((label) => label.length <= 40) &&
      says(one, new RegExp(`^${SIGNS_IN.source}`)),
  );

/** It may lie in a closed menu. */
export const offersSignOut = ({ controls }: View<Control>): boolean =>
  controls.some((one) => one.kind !== 'field' && says(one, LOGOUT_LABEL));

/** The visible control that a step names: by its label, and else by its name or id. */
export function controlCalled<Item extends Control>(wanted: string, controls: Item[]): Item | undefined {
  const plain = (text: string) => text.replace(/[\s:*]+$/, '').toLowerCase();
  const visible = controls.filter(({ isVisible }) => isVisible);
  return (
    visible.find(({ labels }) => labels.some((label) => plain(label) === plain(wanted))) ??
    visible.find(({ names }) => names.includes(wanted))
  );
}
