import { MASK } from '@sortie/domain';
import { isWording, mayBePassword } from './placeholders.js';

// The lists of names are model-labelled.

export interface PasswordField {
  name: string;
  isHashed: boolean;
}

export interface PasswordReading {
  /** One for each record that has one. */
  fields: PasswordField[];
  /** It has an empty list and no record, so it shows nothing of what a record would hold. */
  isEmpty: boolean;
}

type Fields = Record<string, unknown>;

const MAX_FIELDS_OF_RECORD = 10;

const PASSWORD =
  /^(?:user|plain|hashed|encrypted|crypted)?_?(?:password|passwd|pwd|pass|pw)_?(?:hash|digest)?$/i;
const ACCOUNT = /^(?:user_?(?:name|login|email)?|login|e_?mail(?:_?address)?|account|name)$/i;
const ID = /^(?:_|user_?|u|uu)?id$/i;
/** What lies under these describes data, or words a form. */
const NOT_DATA =
  /^(?:x-)?(?:examples?|samples?|schemas?|definitions|placeholders?|labels?|translations?|i18n|locales?|errors?|rules|validations?)$/i;

/** As crypt(3), PHC strings, Django, Werkzeug, LDAP, Spring and ASP.NET write them, or bare. */
const HASH =
  /^(?:\{\w+\})?\$(?:2[abxy]?|argon2i?d?|scrypt|pbkdf2[\w-]*|[156PHSy])\$?[\w$=,./+-]{20,}$|^(?:pbkdf2|scrypt|argon2|bcrypt|sha\d+)[\w:]*\$[\w$=,./+-]{20,}$|^\{S?(?:SHA\d*|MD5)\}[\w+/=]{20,}$|^AQAAAA[\w+/=]{70,}$|^(?:[\da-fA-F]{8}){4,16}$/;

/** The passwords and password hashes in the records of a JSON reply. The scan may have masked its logins' own. */
export function passwordsIn(json: unknown, hasOwnMasks = false): PasswordReading {
  const fields: PasswordField[] = [];
  let [hasRecord, hasEmptyList] = [false, false];
  // A list, not recursion, since the reply chooses the depth.
  const waiting = [{ value: json, isListed: false }];
  for (const { value, isListed } of waiting) {
    if (Array.isArray(value)) {
      hasEmptyList ||= value.length === 0;
      for (const item of value) waiting.push({ value: item, isListed: value.length > 1 });
    } else if (typeof value === 'object' && value !== null) {
      const record = value as Fields;
      hasRecord ||= hasId(record) || namesAccount(record);
      for (const field of passwordsOf(record, isListed, hasOwnMasks)) fields.push(field);
      for (const [key, inner] of Object.entries(record))
        if (!NOT_DATA.test(key)) waiting.push({ value: inner, isListed: false });
    }
  }
  return { fields, isEmpty: hasEmptyList && !hasRecord };
}

function passwordsOf(record: Fields, isListed: boolean, hasOwnMasks: boolean): PasswordField[] {
  const named = Object.entries(record).filter(([name]) => PASSWORD.test(name));
  return named.slice(0, MAX_FIELDS_OF_RECORD).flatMap(([name, value]) => {
    if (hasOwnMasks && value === MASK && namesAccount(record)) return { name, isHashed: false };
    if (typeof value !== 'string' || !mayBePassword(value)) return [];
    // These also name a boarding pass or a test's result, unless an account is beside them.
    const isAmbiguous = /^p(ass|wd?)$/i.test(name);
    const hasAccount = namesAccount(record, isAmbiguous);
    if (HASH.test(value))
      return hasAccount || (hasId(record) && !isAmbiguous) ? { name, isHashed: true } : [];
    // A translation is a word too, but has a capital, and is no row of a table.
    const isLabel = isWording(value) && (/^[A-Z(]|\./.test(value) || !(isListed || hasId(record)));
    return hasAccount && !isLabel ? { name, isHashed: /hash|digest|crypted/i.test(name) } : [];
  });
}

const hasId = (record: Fields): boolean =>
  Object.entries(record).some(
    ([name, value]) =>
      ID.test(name) && (typeof value === 'number' || (typeof value === 'string' && /\d/.test(value))),
  );

const namesAccount = (record: Fields, isStrict = false): boolean =>
  Object.entries(record).some(
    ([name, value]) =>
      ACCOUNT.test(name) &&
      !(isStrict && name === 'name') &&
      typeof value === 'string' &&
      /^[\w.+@-]{1,200}$/.test(value) &&
      !ACCOUNT.test(value.replace('-', '')) &&
      !/^(string|text)$/i.test(value),
  );
