export const COOKIE_FLAG =
  /^(?:path|domain|expires|max-age|samesite|secure|httponly|priority|version|comment)$/i;

const ADDRESS = /^(?:\/|https?:|[a-z\d.-]{1,253}\.(?:[a-z]{2,24}|\d{1,3})(?::\d+)?$)/;

/** Whether a value is too odd to be a word, a number, a host or a path. */
export function looksRandom(value: string): boolean {
  if (value.length < 6 || ADDRESS.test(value)) return false;
  if (/\d/.test(value)) return value.length >= 12 || /[a-z]/i.test(value);
  return value.length >= 16 || (value.length >= 8 && /[a-z][A-Z]/.test(value));
}

/** A call, a subscript, a variable, or an argument in a list. */
export const CODE = /^(?:[\w.]{1,80}[([]|\$[{(]|\{|[a-z_.]{1,80}[,)]|(?:true|false|null|none)$)/i;
/** A bound parameter, a keyword, or a variable that ends a statement. */
export const EXPRESSION = /^(?:[?:]|(?:await|new|await new) |[a-z_.$]{1,80}(?:;|$(?<=\.[a-z_]+)))/i;
