// The word lists are model-labelled.

/** A mask, or something that is filled in later. The scan's own secrets have been masked by now. */
const NO_VALUE = /^(.)\1*$|\*{3}|x{4}|\.{3}|^[$%#@]\w*[{(]|^\$[a-z_]+$|\{\w*\}|\{\{|^[<[].*[>\]]$|^%\w|^__/i;
/** An address, a pattern, a rule of validation, or a value that is encrypted. */
const OTHER_VALUE = /^[/^]|:\/\/|^api\/|\||^ENC[([]/;
const STAND_IN = /example|sample|dummy|fake|placeholder|redacted|change.?(me|it|this)|replace|your|insert/i;
/** With a digit or a sign, a password that holds one of these may well be real. */
const DESCRIPTION =
  /pass|pwd|secret|here$|^(string|text|true|false|yes|no|null|nil|none|undefined|hidden|masked|filtered|encrypted|hashed|required|optional|(un)?set|todo|test)$/i;

const SEQUENCE = /0123|1234|abcd|0000|test|demo|mock|secret|passw/i;
const MIN_KEY_LENGTH = 16;
const MAX_KEY_LENGTH = 1000;
const MIN_DISTINCT_CHARACTERS = 10;

/** Whether a value could be somebody's password, and is no label, mask or placeholder. */
export const mayBePassword = (value: string): boolean =>
  /^[!-~]{4,200}$/.test(value) &&
  !NO_VALUE.test(value) &&
  !OTHER_VALUE.test(value) &&
  !STAND_IN.test(value) &&
  !(isWording(value) && DESCRIPTION.test(value));

/** Letters, and the signs that labels and the keys of translations have. */
export const isWording = (value: string): boolean =>
  /^[a-z_.,:'()/-]+(?:[*?!]|(?<=[a-z]\.[a-z_.]+)\d)?$/i.test(value);

/** Whether a value looks as if a machine had drawn it. */
export const mayBeKey = (value: string): boolean =>
  value.length >= MIN_KEY_LENGTH &&
  value.length <= MAX_KEY_LENGTH &&
  new Set(value).size >= MIN_DISTINCT_CHARACTERS &&
  /\d.*\d/.test(value) &&
  /[a-z]/i.test(value) &&
  !NO_VALUE.test(value) &&
  !STAND_IN.test(value) &&
  !SEQUENCE.test(value);
