import { memoized } from '../memoized.js';
import { textAt } from './span.js';

const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join('|')})`;

const TOKEN = anyOf(`secret token session sessid csrf xsrf authorization credentials? signature cookie jwt
  samlresponse client_assertion`);
const KEY = String.raw`${anyOf('api access account private secret auth subscription functions license')}[_-]?key`;
const KEY_HEADER = String.raw`(?<!\w)x-[\w-]{1,40}(?<!cache)-key`;
/** These also end ordinary words, such as `bypass` and `spin`. */
const ABBREVIATION = '(?<![a-z])(?:pass|pw|pin|otp|sid|sig|auth|salt)';

/** Found in every name that may be a secret's. Most texts have none, and are spared a dozen searches. */
const HINT = `pass|pw|key|psk|authentication|${TOKEN}|${ABBREVIATION}|(?:pin|otp|salt|auth)(?![a-z])`;
export const PART_OF_SECRET_NAME = new RegExp(HINT, 'i');

/**
 * Captures a whole name that may be a secret's, for `isSecretAt` to judge. It is for a lookbehind, which reads from the
 * right: patterns find a `:` or `=` first, which is far faster than trying a name at every letter.
 */
export const NAME_BEHIND = String.raw`(?=[\w.-]*?(?:${HINT}))(?<![\w.-])(?<name>[\w.-]+)`;
/** The same, for reading from the left. */
export const NAME_AHEAD = String.raw`(?<name>[\w.$:[-]+)(?![\w.$:[-])(?<=(?:${HINT})[\w.$:[-]*)`;

// These three read a name as it is spelt, in any letter case.

const SECRET_ENDING = new RegExp(
  String.raw`(?:${KEY}|${KEY_HEADER}|${TOKEN}|${ABBREVIATION})(?:[_-]?(?:id|key|value|hash))?\d{0,2}$`,
  'i',
);
/** Any ending may follow these, but for one that shows that the value only describes the password. */
const PASSWORD = /pass(?:word|wd|phrase|code)|pwd|secrets?[_-]/i;
const ABOUT_PASSWORD = /(?:param|field|type|name|length|policy|url|label)$/i;

// The rest read its words, in lower case and with `_` between them.

const NOT_A_PASSWORD =
  anyOf(`by com encom sur tres over under out re multi single one two first second last next low
  high band all render shadow ask kee proxy should must will did can is has tests? checks?`);
const KEY_USE =
  anyOf(`(?:en|de)crypt(?:ion)? enc crypto cipher aes hmac sign(?:ing)? master root admin client consumer
  app(?:lication)? shared priv deploy webhook`);
const SECRET_WORD =
  anyOf(`secret token credentials? ${KEY} ${KEY_USE}_?key (?<!(?:^|_)${NOT_A_PASSWORD}_?)pass pw
  (?<![a-z])(?:psk|pin|otp|salt)`);
/** Which of several secrets it is, or how it is written. */
const VARIANT =
  anyOf(String.raw`prod(?:uction)? prd live dev(?:elopment)? test(?:ing)? stag(?:e|ing) stg qa uat sandbox
  local old new current previous primary secondary backup default admin root db plain(?:text)? raw hex b(?:ase)?64
  value str(?:ing)? v?\d{1,4}`);
const JOINED_ENDING = new RegExp(`${SECRET_WORD}(?:_?${VARIANT}){0,3}$`);

const HAS_SECRET_WORD = new RegExp(`${SECRET_WORD}(?![a-z])|(?:^|_)auth$`);
const ABOUT_SECRET = new RegExp(
  `_${anyOf(`id arn ref name namespace type kind format encoding alg(?:o|orithm)? method mode version file(?:name)? path
    dir url uri endpoint host region header param(?:eter)? field label prefix pattern regexp? policy class provider
    issuer audience scope length size count ttl timeout lifetime expir[a-z]{1,5} at date time fingerprint`)}s?$`,
);
const NOT_A_SECRET_KEY =
  anyOf(`sort hash range partition row foreign unique cache object s3 state idempotency routing
  lookup index group tag label translation message project issue pub(?:lic)? publishable site host gpg kms`);
const OTHER_KEY = new RegExp(`[a-z\\d](?<!${NOT_A_SECRET_KEY})_key(?:_?${VARIANT}){0,3}$`);

const MIN_LENGTH = 7;
const MIN_KEY_LENGTH = 12;

const wordsOf = (name: string): string =>
  name.replace(/[.-]|(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, '_').toLowerCase();

/**
 * `always` for a name such as `X-Api-Key`, `dbpass` or `clientSecretProd`. One such as `tokenForBilling` or `mapsKey` may
 * as well be a setting's, so it gives the length from which a value that looks generated is taken for a secret.
 */
const secrecyOf = memoized((name): 'always' | 'never' | number => {
  const lastPart = name.slice(name.lastIndexOf('.') + 1);
  if (SECRET_ENDING.test(lastPart)) return 'always';
  if (PASSWORD.test(lastPart)) return ABOUT_PASSWORD.test(lastPart) ? 'never' : 'always';

  const words = wordsOf(name).replace(/pass_?(?:word|wd|phrase)|pwd/g, 'pw');
  if (JOINED_ENDING.test(words)) return 'always';
  if (ABOUT_SECRET.test(words)) return 'never';
  if (HAS_SECRET_WORD.test(words)) return MIN_LENGTH;
  return OTHER_KEY.test(words) ? MIN_KEY_LENGTH : 'never';
});

const WORD_START = /[^\s"'`<>,;&\\)\]}]{0,200}/y;
/** A host, a path, a variable, a call or an advisory. */
const REFERENCE = /[.:([{]|^(?:[/$]|CVE-|GHSA-)/;

/** Whether the value at `start` is one word with letters and digits, which refers to nothing else. */
export function looksGeneratedAt(text: string, start: number, minLength = MIN_LENGTH): boolean {
  const word = textAt(text, start, WORD_START);
  return word.length >= minLength && /\d/.test(word) && /[a-z]/i.test(word) && !REFERENCE.test(word);
}

const VERSION =
  /(?:(?:[~^]|[<>]=? ?|\d:)\d{1,4}|v?\d{1,4}\.\d{1,4})(?:\.(?:\d{1,4}|x)){1,2}(?:[-+~][\w.+~-]{1,24})?(?=\.?(?:[\s"',;)<]|$))/y;
const NO_PACKAGE = /(?:password|pwd|pass|pw|pin|secret|key)$/i;

/** Many packages are named like a secret, as in `jsonwebtoken: 8.5.1`. A password may itself look like a version. */
function isPackageVersion(name: string, value: string): boolean {
  return value !== '' && (/^[~^]/.test(value) || !NO_PACKAGE.test(name));
}

/** Whether the value at `start` is a secret, going by the name that it is given to. */
export function isSecretAt(text: string, start: number, name = ''): boolean {
  const secrecy = secrecyOf(name);
  if (secrecy === 'never') return false;
  if (secrecy !== 'always') return looksGeneratedAt(text, start, secrecy);
  return !isPackageVersion(name, textAt(text, start, VERSION));
}

const LIBRARY = /^(?!x-|set-).*(?:webtoken|(?:py|j|-)jwt|-cookie)$/i;

/** An advisory's title begins with its library and a colon, as in `tough-cookie: CookieJar can be polluted`. */
export const beginsAdvisoryAt = (text: string, start: number, name: string): boolean =>
  LIBRARY.test(name) && !looksGeneratedAt(text, start);
