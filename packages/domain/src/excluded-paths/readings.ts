import { isRegularExpression, pathOfEntry, splitPaths } from './typed.js';

// An entry that can be read in several ways excludes them all: a page too few costs less than one too many.

/** `{a,b}` or `(a|b)`. */
const CHOICE = /\{([^{}]*,[^{}]*)\}|\((?:\?:)?([^()]*\|[^()]*)\)/;
const MAX_CHOICES = 50;

/** `{id}`, `:id`, `<id>` or `[id]`, as routers write them. */
const PLACEHOLDER = /\{[^{}/]*\}|(?<=\/):\w+|<[^<>/]*>|(?<=\/)\[[^[\]/]*\]/g;
/** Whatever in a regular expression stands for more than one text, with any count after it. */
const VARIABLE = /(?:\[[^\]]*\]|\\[dws]|\([^()]*\)(?=[?*+]))(?:[?*+]|\{[\d,]*\})?|\.[*+]|\w\?/gi;

const HOST = /^(?:localhost|[\w-]+(?:\.[\w-]+)+)(?::\d+)?(?=\/)/;
const WHOLE_SITE = /^[/*]*$/;

/** Every prefix that an entry may mean, itself first. In each, `*` stands for any text. */
export function readingsOf(entry: string): string[] {
  const parts = splitPaths(entry);
  const paths = parts.filter((part) => !part.includes('#')).map(pathOfEntry);
  const guesses = parts
    .flatMap(choicesIn)
    .flatMap((path) => (isRegularExpression(path) ? fromRegularExpression(path) : path))
    .flatMap((path) => [path.replace(HOST, ''), path].flatMap(aroundFragment).map(pathOfEntry))
    .map((path) => path.replace(PLACEHOLDER, '*').replace(/\/\.\*$/, '/*'))
    .flatMap((path) => [path, ...listedIn(path), ...looserFormsOf(path)])
    // `/.*` is more likely to mean hidden files than everything.
    .filter((path) => !WHOLE_SITE.test(path));
  return [...new Set([entry, ...paths, ...guesses])].filter((reading) => /^[/*]/.test(reading));
}

function choicesIn(path: string): string[] {
  const paths = [path];
  // An array's iterator also visits what is added on the way.
  for (const each of paths) {
    const [choice, inBraces, inParentheses] = CHOICE.exec(each) ?? [];
    if (!choice) continue;
    const options = inBraces?.split(',') ?? inParentheses?.split('|') ?? [];
    const taken = paths.length + options.length > MAX_CHOICES ? ['*'] : options;
    paths.push(...taken.map((option) => each.replace(choice, () => option)));
  }
  return paths.filter((each) => !CHOICE.test(each));
}

/** Such an entry is refused when it is typed, but may be among rules that are already stored. */
const fromRegularExpression = (source: string): string =>
  source
    .replace(/^\/?\^|\$\/?$|\/\?(?=\$?$)/g, '')
    .replace(VARIABLE, '*')
    .replace(/\\(?=\w)/g, '/')
    .replace(/[\\()]/g, '');

/** `/admin#users` is the page `/admin`, and `/#/admin` a route of a single-page app. */
const aroundFragment = (path: string): string[] => path.split(/#!?/).filter(Boolean);

/** `/admin,private` may be one path or two. Each is taken as a folder, so that `/a,b` leaves `/about` in. */
function listedIn(path: string): string[] {
  const names = path.includes('?') ? [] : path.split(/[\s,;|]+/).filter(Boolean);
  return names.length > 1 ? names.map((name) => pathOfEntry(name).replace(/(?<![/*])$/, '/')) : [];
}

/** In a glob `**` may be no folder at all, and a query's parameters come in any order. */
const looserFormsOf = (path: string): string[] => [
  path.replaceAll('/**/', '/').replace(/\/{2,}/g, '/'),
  path.replace(/\?(?=[^*])/, '?*&'),
  path.replace(/\/?\?$/, ''),
];
