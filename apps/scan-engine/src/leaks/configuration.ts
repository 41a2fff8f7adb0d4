import type { Page } from '../http/page.js';
import { isApiDescription, mayBeJson } from './json-replies.js';
import { isWording, mayBePassword } from './placeholders.js';
import { leaksIn } from './secrets-in-text.js';

const MAX_LENGTH = 262_144;

const CONFIGURATION_NAME =
  /(?:^|[/._-])(?:config(?:uration)?|(?:app|local)?settings|application|database|db|credentials|secrets|parameters|web)(?:[._-]\w{1,20}){0,2}\.(?:php|inc|py|json|ya?ml|toml|ini|conf|cfg|properties|xml|config)(?:\.\w{1,10}|~)?$/i;
const PHP_SOURCE = /^\s*<\?php\s/;
const COMMENT = /^[ \t]*(?:#|;|\/\/|\/?\*).*/gm;

const NAME = String.raw`(?:password|passwd|pwd|(?<=db|_)pass)(?<=(?<name>[\w.-]{3,60}))`;
const SIGN = String.raw`(?:["']?[ \t]{0,3}\]?[ \t]{0,40}(?:=>|[:=>])|["'][ \t]?,(?<=define\s?\(.{1,70})|"\svalue=)[ \t]{0,40}`;
/** A variable with a value to fall back on: `getenv('A') ?: '…'` or `env('A', '…')`. */
const LOOK_UP = String.raw`(?:[\w.]{1,20}\(["']\w{1,60}["'](?:,|\) ?(?:\?[:?]|or)) ?)?`;
const VALUE = String.raw`(?:"(?<double>[^"\n]{0,200})"|'(?<single>[^'\n]{0,200})'|(?<bare>[^\s"'<;,}]{1,200}))`;
const SETTING = new RegExp(NAME + SIGN + LOOK_UP + VALUE, 'gi');

/** These name a route, a switch or a label. */
const ABOUT_PASSWORD =
  /(forgot|reset|change|update|recover|confirm|repeat|show|hide|enter|invalid|wrong)_?pass/i;
const IN_CONNECTION_STRING = /; ?(password|pwd)=/i;

/** Whether a reply is a configuration file as it lies on disk, and not a page that one has made. */
export const isConfiguration = (page: Page): boolean =>
  CONFIGURATION_NAME.test(page.url.pathname.slice(-200)) &&
  (!page.html || /^\s*<\?(php|xml)\s(?![^]{0,300}<html)/.test(page.text)) &&
  !isApiDescription(page);

/** Behind a login, JSON with such a name may be the user's own settings. Only a file has a date of its own. */
export const mayBeOwnSettings = (page: Page, login: string | undefined): boolean =>
  Boolean(login) && mayBeJson(page) && !page.headers.has('last-modified');

export const isReadWhole = ({ text }: Page): boolean => text.length <= MAX_LENGTH;

/** What a configuration file holds that is secret: the names of its passwords, and the kinds of its keys. */
export function secretsInConfiguration(page: Page): string[] {
  if (!isConfiguration(page)) return [];
  const text = page.text.slice(0, MAX_LENGTH).replace(COMMENT, '');
  const isJson = mayBeJson(page) && /\.json\b/i.test(page.url.pathname);
  const isCode = isJson || PHP_SOURCE.test(text) || /\.py\b/.test(page.url.pathname);

  const names = [...text.matchAll(SETTING)].flatMap(({ groups = {}, index }) => {
    const { name = '', double, single, bare } = groups;
    // In code, what has no quotes is a variable or a call.
    const mayBeBare = !isCode || IN_CONNECTION_STRING.test(text.slice(Math.max(index - 2, 0), index + 9));
    const value = double ?? single ?? (mayBeBare ? literal(bare) : undefined);
    if (!value || !mayBePassword(value) || ABOUT_PASSWORD.test(name)) return [];
    // Translations have these names too, and are most often JSON.
    return isWording(value) && (isJson || /^[A-Z]|\./.test(value)) ? [] : name;
  });
  return [...names.map((name) => `a value for ${name}`), ...leaksIn(text).map(({ kind }) => kind)];
}

const literal = (bare = ''): string | undefined => (/^[$!&*]|[([{]/.test(bare) ? undefined : bare);
