import { routeOf } from '@sortie/domain';
import { ACTION_LABEL, ENDS_SESSION, LOGOUT_LABEL, namesChange, wordsOf } from '@sortie/engine-kit';
import {
  BUTTON_VERB,
  CONSENT,
  FOREIGN_CHANGE,
  FOREIGN_DELETION,
  FOREIGN_LOGOUT,
} from './actions/button-words.js';
import { isReadingVerb, mayBeCommand } from './actions/vocabulary.js';

// Some apps act on a GET. Skipping a harmless page by mistake costs less than calling one of those, so a verb
// counts wherever it stands, and only a few phrases that are known to name pages are excused.

export type Action = 'ends-session' | 'changes-data';

/** Whole path segments that are the title of an article. */
const ARTICLE = /^(how|why|what|when)[-_][a-z\d]{1,30}[-_][\w.-]{1,200}$/i;
/** Starts of path segments in which the word describes something. */
const DESCRIPTION =
  /^((get|list|show|view|recently) )?(deleted|removed|revoked|deactivated|unpublished|drop (points?|offs?|shipping|zones?))\b/;
/** Of a bundle, such as `/assets/DeleteDialog-a1.js`. Elsewhere `delete.js` may be a route with a format. */
const ASSET_FOLDER = /(^|\/)(assets|static|chunks|dist|build|js|_nuxt|_app)\//;
const ASSET_FILE = /\.m?js(\.map)?$/;

const PASSWORD_RESET = /\b(reset ?password|password ?reset)\b/g;
/** Without any of these, a password reset has nobody to act on, and is only its form. */
const NAMES_SOMEBODY = /admin|user|account|member|mail|login|name|token|key|code|hash|id\b/;

/** With room for the white space of a template. */
const MAX_LABEL_LENGTH = 300;
/** A question, or more words than a button has. */
const ARTICLE_LABEL = /^(how|why|what|when)\b|( \w+){6}/;

/** Other languages put the verb anywhere, so it counts only in a label that is too short to be a title. */
const MAX_SHORT_LABEL_LENGTH = 30;

/** The parameters by which one script is told what to do. */
const COMMAND_PARAMETER = /^(action|act|do|op|cmd|command|task|mode)$/i;

/** Search forms, filters and lists say these too. */
const ALSO_READS = new Set(['submit', 'apply', 'refresh', 'reload', 'load']);
/** As in "Yes, please send". A later word only names what the button is about. */
const MAX_WORDS_TO_VERB = 3;

/** What a GET of this path and query, or of an operation with this name, sounds as if it would do. */
export function actionOf(target: string): Action | undefined {
  const words = wordsOfTarget(target);
  if (namesChange(words)) return 'changes-data';
  return ENDS_SESSION.test(words) ? 'ends-session' : undefined;
}

export const endsSession = (target: string): boolean => ENDS_SESSION.test(wordsOfTarget(target));

/** What the text of a link or button says that it does. */
export function actionOfLabel(label: string): Action | undefined {
  if (label.length > MAX_LABEL_LENGTH) return undefined;
  const words = wordsOf(label.normalize('NFD').replace(/\p{M}/gu, '')).trim();
  if (ARTICLE_LABEL.test(words)) return undefined;
  if (LOGOUT_LABEL.test(words) || saysInShort(label, FOREIGN_LOGOUT)) return 'ends-session';
  return ACTION_LABEL.test(words) || saysInShort(label, FOREIGN_DELETION) ? 'changes-data' : undefined;
}

/** Whether it answers "Are you sure?", and so does whatever was asked about. */
export const isConsent = (label: string): boolean => saysInShort(label, CONSENT);

/** Unlike a link, a button that says "Save" or "Send" does so, and leads to no form that would. */
export function mayActWhenPressed(label: string): boolean {
  const words = wordsOf(label).trim().split(' ').slice(0, MAX_WORDS_TO_VERB);
  return (
    actionOfLabel(label) !== undefined ||
    isConsent(label) ||
    saysInShort(label, FOREIGN_CHANGE) ||
    BUTTON_VERB.test(words[0] ?? '') ||
    words.some(isCommand)
  );
}

/** Whether a URL ends in a command, as `/notes/7/archive`, `/vote/7` and `/index.php?do=save` do. */
export function endsInCommand(url: URL): boolean {
  const segment =
    routeOf(url)
      .split('/')
      .findLast((each) => /^[^{]/.test(each)) ?? '';
  const values = [...url.searchParams].flatMap(([name, value]) =>
    COMMAND_PARAMETER.test(name) ? value : [],
  );
  return [segment, ...values].some((text) => {
    const words = wordsOf(text).trim().split(' ');
    return !isReadingVerb(words[0] ?? '') && words.some(isCommand);
  });
}

const isCommand = (word: string): boolean => mayBeCommand(word) && !ALSO_READS.has(word);

function saysInShort(label: string, pattern: RegExp): boolean {
  const text = label.normalize().trim().replace(/\s+/g, ' ').toLowerCase();
  return text.length <= MAX_SHORT_LABEL_LENGTH && pattern.test(text);
}

export const mayHoldCommand = (text: string): boolean => wordsOf(text).split(' ').some(mayBeCommand);

function wordsOfTarget(target: string): string {
  const [path = '', ...queryParts] = target.split('?');
  const query = wordsOf(queryParts.join(' '));
  return `${wordsThatMayAct(path, query)} / ${query}`;
}

function wordsThatMayAct(path: string, query: string): string {
  if (ASSET_FOLDER.test(path) && ASSET_FILE.test(path)) return '';
  const segments = path.split('/').filter((segment) => segment !== '' && !ARTICLE.test(segment));
  const words = segments.map((segment) => wordsOf(segment).replace(DESCRIPTION, '').trim()).join(' ');

  // A longer path or a digit may name somebody too, as `/people/ada/reset-password` does.
  const isAnonymous = segments.length <= 2 && !/\d/.test(path) && !NAMES_SOMEBODY.test(query);
  const isForm =
    isAnonymous && !words.includes('admin') && /(reset|password)( php| html| aspx)?$/.test(words);
  return isForm ? words.replace(PASSWORD_RESET, '') : words;
}
