import { unescape } from 'node:querystring';
import { MASK } from '@sortie/domain';
import { wordsOf } from '../words.js';

/** Frameworks run these into other words, as in `PHPSESSID`, so harmless words are ruled out one by one. */
const SESSION_NAME =
  /(?<!as|pos|ob)sess|sid$|auth(?!or)|authori[sz]|token|jwt|\blog ?in|login\b|remember|identity/;
/** Anti-forgery tokens are meant for scripts to read; analytics and load balancers guard nothing. */
const NOT_A_SESSION =
  /[cx]srf|antiforgery|correlation|nonce|consent|^(_ga|_gid|_fbp|_pk_|_hj|__cf|_cfuvid|awsalb|bigip)/i;

/** A date, a URL, a path or a switch is no credential, whatever its cookie is called. */
const PLAIN_VALUE =
  /^(\d{4}-\d\d-\d\d[\dTZ :.+-]{0,25}|(true|false|yes|no|on|off)|\/[a-z\d/._-]{0,200})$|^https?:\/\/|^[A-Z][a-z]{2},? /;
const LONG_RUN = /[\w+/-]{20,}/g;
const LETTER_MEETS_DIGIT = /[a-z](?=\d)|\d(?=[a-z])/gi;
/** Fewer than in nearly any random id, and more than in a slug such as `iphone15pro-case-black`. */
const MIN_MEETINGS = 3;

/** Whether a cookie's name or value suggests that it holds a session. */
export function suggestsSession(name: string, encodedValue: string): boolean {
  const value = unescape(encodedValue.replaceAll('"', ''));
  if (NOT_A_SESSION.test(name) || PLAIN_VALUE.test(value)) return false;
  // A value that was masked is the login's own.
  if (value.includes(MASK)) return true;
  return SESSION_NAME.test(wordsOf(name)) || (value.match(LONG_RUN) ?? []).some(looksRandom);
}

const looksRandom = (run: string): boolean => (run.match(LETTER_MEETS_DIGIT)?.length ?? 0) >= MIN_MEETINGS;

const WORD = /^[a-z_-]{1,15}$/i;
const LONG_AND_MIXED = /^(?!https?:)(?=.*[a-z])(?=.*[A-Z])[\w+/=.:|-]{16,}$/;

/** Whether to mask a cookie's value. Masking `org=acme42` would hide every link that names the organisation. */
export const isSecretCookie = (name: string, value: string): boolean =>
  LONG_AND_MIXED.test(value) || (suggestsSession(name, value) && value.length >= 6 && !WORD.test(value));
