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
const OTHER_PURPOSE = /\b(sign ?up|regist|create|join|subscribe|search|reset|change|update|save|delet)/;
const SIGNS_UP = /\b(sign ?up|regist|join|create (\w+ ){0,3}account)/;
const SETS_PASSWORD = /\b(forgot|reset|recover|(change|new|set|choose|update|lost) (\w+ ){0,2}password)/;
const REFUSES =
  /\b((log|sign) ?(in|on) (fail|error)|access denied|account (\w+ ){0,2}(locked|disabled|suspended)|password (has )?expired)/;
const NAMES_USER = /user|e ?mail|login|account|identifier/;
const NAMES_CODE =
  /\b(t?otp|mfa|tfa|one time|two factor|authenticator|(verification|authentication|security|digit) code)\b/;
const HEX_ID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|[\da-f]{8,}/g;
const MAY_BE_CODE = /code|token|\bpin\b|digit/;
const TEXT_TYPES = ['text', 'email', 'tel', 'number'];

/** Keeps "2FA", whose digit `wordsOf` would drop, but not where a random id has it by chance. */
export const wordsIn = (texts: string[]): string =>
  wordsOf(texts.join(' ').replace(HEX_ID, ' ').replace(/2fa/gi, ' mfa '));
const isCalled = ({ labels, names }: Control, words: RegExp) => words.test(wordsIn([...labels, ...names]));
const says = ({ labels }: Control, words: RegExp) =>
  labels.some((label) => words.test(wordsOf(label).trim()));

const isText = (control: Control) =>
  control.kind === 'field' && TEXT_TYPES.includes(control.type) && !isCalled(control, /search/);
const isCode = (control: Control) =>
  (isText(control) || control.type === 'password') && isCalled(control, NAMES_CODE);
const isPassword = (control: Control) => control.type === 'password' && !isCode(control);

/** The visible controls of each form, and those of none. */
function groupsIn<Item extends Control>({ controls }: View<Item>): Item[][] {
  const visible = controls.filter(({ isVisible }) => isVisible);
  return [...new Set(visible.map(({ form }) => form))].map((number) =>
    visible.filter(({ form }) => form === number),
  );
}

const STARTS_SIGN_IN = new RegExp(`^${SIGNS_IN.source}`);

/** "Log in or sign up" may sign in. "Create account and log in" does more. */
const isSubmit = (control: Control) =>
  control.kind !== 'field' &&
  !says(control, OTHER_WAY) &&
  (says(control, STARTS_SIGN_IN) ||
    ((says(control, SIGNS_IN) || says(control, GOES_ON)) && !says(control, OTHER_PURPOSE)));

const signsIn = (submit: Control | undefined) => submit?.kind === 'button' && says(submit, SIGNS_IN);

/** Whether sending this field may make an account, ask for a reset or the like. "Continue" does not tell. */
function isForSomethingElse(field: Control, group: Control[]): boolean {
  const submit = submitAfter(field, group);
  if (signsIn(submit)) return false;
  const purpose = wordsOf(field.purpose);
  return (
    SETS_PASSWORD.test(purpose) ||
    (SIGNS_UP.test(purpose) && !SIGNS_IN.test(purpose)) ||
    isCalled(field, SETS_PASSWORD) ||
    (submit?.kind !== 'button' && group.some((one) => one.kind === 'button' && says(one, OTHER_PURPOSE)))
  );
}

function submitAfter<Item extends Control>(field: Item, group: Item[]): Item | undefined {
  const later = group.slice(group.indexOf(field)).filter(isSubmit);
  // A link beside a real form leads away from it.
  return later.find(({ kind }) => kind === 'button') ?? later.find(({ form }) => form === -1);
}

/** A form with one password. One with two makes an account, or changes a password. */
export function passwordForm<Item extends Control>(view: View<Item>): Form<Item> | undefined {
  const forms = groupsIn(view).flatMap((group) => {
    const [password, second] = group.filter(isPassword);
    if (!password || second || isForSomethingElse(password, group)) return [];
    const before = group.slice(0, group.indexOf(password)).filter((one) => isText(one) && !isCode(one));
    const username = before.findLast(namesUser) ?? before.at(-1);
    return { username, password, code: group.find(isCode), submit: submitAfter(password, group) };
  });
  return forms.find(({ submit }) => signsIn(submit)) ?? forms[0];
}

const namesUser = (field: Control) => field.type === 'email' || isCalled(field, NAMES_USER);

/** The first of two steps. A newsletter's box is as much a lone address, so something must speak of signing in. */
export function usernameForm<Item extends Control>(view: View<Item>): Form<Item> | undefined {
  for (const group of groupsIn(view)) {
    const [username, second] = group.filter((one) => isText(one) || one.type === 'password');
    if (!username || second || !namesUser(username) || isCalled(username, /newsletter|subscri/)) continue;
    if (isForSomethingElse(username, group)) continue;
    const submit = submitAfter(username, group);
    const isSignIn =
      signsIn(submit) ||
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
    // An app's own page may have such a heading too, and a field for something else.
    const mayBeCode = (field: Control) => isCalled(field, MAY_BE_CODE) || !says(field, /[a-z]/);
    const isAlone =
      isAsked && [1, 6, 8].includes(fields.length) && fields.every(mayBeCode) && !group.some(isPassword);
    const code = group.find(isCode) ?? (isAlone ? fields[0] : undefined);
    if (code && !isForSomethingElse(code, group)) return { code, submit: submitAfter(code, group) };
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
      says(one, STARTS_SIGN_IN),
  );

/** It may lie in a closed menu. */
export const offersSignOut = ({ controls }: View<Control>): boolean =>
  controls.some((one) => one.kind !== 'field' && says(one, LOGOUT_LABEL));

/** A signed-in page may have a field for a password too, but no button that signs in. */
export function asksForPassword(view: View<Control>): boolean {
  const form = passwordForm(view);
  return form !== undefined && (signsIn(form.submit) || !offersSignOut(view));
}

/** Whether a page that a sign-in led to refuses the account, or wants a new password first. */
export const isDeadEnd = (view: View<Control>): boolean =>
  REFUSES.test(wordsOf(view.topic)) || groupsIn(view).some((group) => group.filter(isPassword).length > 1);

/** The visible control that a step names: by its label, and else by its name or id. */
export function controlCalled<Item extends Control>(wanted: string, controls: Item[]): Item | undefined {
  const plain = (text: string) => text.replace(/[\s:*]+$/, '').toLowerCase();
  const visible = controls.filter(({ isVisible }) => isVisible);
  return (
    visible.find(({ labels }) => labels.some((label) => plain(label) === plain(wanted))) ??
    visible.find(({ names }) => names.includes(wanted))
  );
}
