/** Any ending may follow these, but for one that shows that the value only describes the secret. */
const PASSWORD = String.raw`(?:pass(?:word|wd|phrase|code)|pwd|secrets?[_-])[\w-]{0,24}(?<!param|field|type|name|length|policy|url|label)`;
const KEY = String.raw`(?:api|access|account|private|secret|auth|subscription|functions|license)[_-]?key|(?<!\w)x-[\w-]{1,40}(?<!cache)-key`;
const TOKEN =
  'secret|token|session|sessid|csrf|xsrf|authorization|credentials?|signature|cookie|jwt|samlresponse|client_assertion';
/** These also end ordinary words, such as `bypass` and `spin`. */
const ABBREVIATION = '(?<![a-z])(?:pass|pw|pin|otp|sid|sig|auth|salt)';

/**
 * The end of a name whose value is secret, such as `X-Api-Key`, `csrfToken` or `password_confirmation`.
 * Patterns find a `:` or `=` first and look behind for this, which is far faster than trying it at every letter.
 */
export const SECRET_NAME = String.raw`(?:${PASSWORD}|(?:${KEY}|${TOKEN}|${ABBREVIATION})(?:[_-]?(?:id|key|value|hash))?\d{0,2})`;

/** Found in every such name, and in `authentication`. Most texts have none, and are spared a dozen searches. */
export const PART_OF_SECRET_NAME = new RegExp(`pass|pwd|key|authentication|${TOKEN}|${ABBREVIATION}`, 'i');

export const COOKIE_FLAG =
  /^(?:path|domain|expires|max-age|samesite|secure|httponly|priority|version|comment)$/i;

const ADDRESS = /^(?:\/|https?:|[a-z\d.-]{1,253}\.(?:[a-z]{2,24}|\d{1,3})(?::\d+)?$)/;

/** Whether a value is too odd to be a word, a number, a host or a path. */
export function looksRandom(value: string): boolean {
  if (value.length < 6 || ADDRESS.test(value)) return false;
  if (/\d/.test(value)) return value.length >= 12 || /[a-z]/i.test(value);
  return value.length >= 16 || (value.length >= 8 && /[a-z][A-Z]/.test(value));
}
