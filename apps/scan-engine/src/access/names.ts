import type { Credentials } from '@sortie/contracts';
import { type Field, labelOf, valueOf } from './fields.js';
import { ADMIN_WORD, GENERIC_NAME, PARTY_FIELD, ROLE_FIELD, SIGN_IN_NAME_FIELD } from './vocabulary.js';

/** Where JSON describes the caller: at its top, or within wrappers such as `data.user`. */
const OF_CALLER = /^((data|result|user|me|viewer|profile|account|session)\.)*([\w-]+)(\[\])?$/i;
const FURTHER_NAME = /^(id|sub|user id|name|(full|display) name)$/;
const SIGNED_IN_AS = /\b(?:signed|logged) in as:? ([^\s,()]+(?: \p{L}+)?)/u;

/** The name that a login signs in with. A token has none. */
export function signInNamesOf({ signIn, browserSignIn, headers }: Credentials): string[] {
  const basic = /^basic (.+)/i.exec(headers.authorization ?? '')?.[1];
  const fields = Object.entries(signIn?.fields ?? {});
  const names = [
    ...fields.flatMap(([name, value]) => (isSignInName(name) ? value : [])),
    browserSignIn?.username,
    Buffer.from(basic ?? '', 'base64')
      .toString()
      .split(':')[0],
  ];
  return names.flatMap((name) => (name ? valueOf(name) : []));
}

/** A form may nest its fields, as in `user[email]`. */
const isSignInName = (name: string): boolean =>
  SIGN_IN_NAME_FIELD.test(labelOf(/\[(\w+)\]$/.exec(name)?.[1] ?? name));

/** What a page about the caller, such as a login's check, calls them, and whether it calls them an administrator. */
export function callerIn(fields: readonly Field[], isJson: boolean) {
  const own = fields.map(({ place, label, value }) => ({
    key: isJson ? labelOf(OF_CALLER.exec(place)?.[3] ?? '') : label,
    value: isJson ? value : value.replace(/^[\p{L} ]+: /u, ''),
  }));
  const valuesOf = (key: RegExp) => own.filter((field) => key.test(field.key)).map(({ value }) => value);
  const names = valuesOf(SIGN_IN_NAME_FIELD);
  // Without a user name beside them, a name and an id may be those of anything.
  const further = names.length > 0 ? valuesOf(FURTHER_NAME) : [];
  const greeted = SIGNED_IN_AS.exec(fields.map(({ value }) => value).join(' , '))?.[1]?.replace(/\.$/, '');
  return {
    names: [...names, ...further, ...(greeted ? [greeted] : [])],
    isAdministrator:
      valuesOf(ADMIN_WORD).includes('true') ||
      valuesOf(ROLE_FIELD).some((role) => role === 'owner' || ADMIN_WORD.test(labelOf(role))),
  };
}

/** A name that is an ordinary word or a number counts only as the whole of a field that holds a person. */
export const mentions = (
  { label, value }: Pick<Field, 'label' | 'value'>,
  names: readonly string[],
): boolean =>
  names.some((name) =>
    GENERIC_NAME.test(name) ? value === name && PARTY_FIELD.test(label) : wholeWord(name).test(value),
  );

/** Not as a part of a longer word, nor of an email address. */
export function wholeWord(text: string, flags = ''): RegExp {
  const escaped = text.replace(/[\\^$.*+?()[\]{}|/]/g, String.raw`\$&`);
  const zeros = /^\d+$/.test(text) ? '0*' : '';
  return new RegExp(String.raw`(?<![\p{L}\p{N}])${zeros}${escaped}(?![\p{L}\p{N}@])`, `u${flags}`);
}
