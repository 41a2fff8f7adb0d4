import { unescape } from 'node:querystring';
import { routeOf } from '@sortie/domain';
import {
  isChangingVerb,
  isListedNoun,
  isPlainNoun,
  isReadingVerb,
  mayBeCommand,
} from '../actions/vocabulary.js';
import type { AppRequest } from '../crawl/app-request.js';
import { graphqlOf, mutationsOf } from './graphql.js';
import { isWrite } from './inputs.js';
import {
  API_LOOKUP_VERB,
  COMMENT,
  LOOKUP_VERB,
  NEUTRAL_VERB,
  PLAIN_VERB,
  PLAIN_WORD,
  SEARCH_VERB,
  SIGNS_GUESTBOOK,
} from './vocabulary.js';

// Whether a request's words show it to be harmless. No list of harms is complete, least of all in other languages, so
// a word that is not known counts against it.

const FILLER = /^([a-z]|api|an|by|for|new|of|the|to|using|php|html?|aspx?|jsp|index)$/;

/** Whether a request only looks something up, whatever its method. */
export function isLookup(request: AppRequest): boolean {
  if (!isWrite(request)) return true;
  const { method, form, source } = request;
  if (!['GET', 'POST'].includes(method) || graphqlOf(request)) return false;
  const looksUp = (word = '') => LOOKUP_VERB.test(word) || (!form && API_LOOKUP_VERB.test(word));
  // A click on "View" may also store that it was viewed, so a script's request goes by its path.
  const names = source === 'browser' ? [] : namesOf(request);
  // Other languages have "Filter" and "List" too, as nouns beside a verb of their own.
  if (form && !names.every((words) => words[0] === 'search' || words.every(isKnown))) return false;
  const isNamed =
    names.length > 0
      ? names.some(([verb]) => looksUp(verb)) && names.every((words) => words.some(looksUp))
      : looksUp(pathWordsOf(request).at(-1));
  return isNamed && ![...names.flat(), ...pathWordsOf(request)].some(isChangingVerb);
}

/** Whether it stores what was typed, or works something out, and says nothing else. */
export function isPlain(request: AppRequest): boolean {
  const mutations = mutationsOf(request).map(listOf);
  const [names, path] = [namesOf(request), pathWordsOf(request)];
  const mayAct = (word: string) => isChangingVerb(word) && !isKnown(word);
  if ([...names.flat(), ...mutations.flat(), ...path].some(mayAct)) return false;
  if (request.form) return isPlainForm(request, request.form.heading);
  if (graphqlOf(request)) return mutations.length > 0 && mutations.every(isPlainName);

  const { method, source, labels = [] } = request;
  const thing = path.at(-1) ?? '';
  // What is overwritten must be known, since it may be the scan's own user.
  const isNew = method === 'POST';
  if (source === 'openapi') {
    if (names.some(startsPlainly)) return isNew || isKnown(thing);
    return [...names.flat(), thing].every(isKnown);
  }
  if (labels.length === 0) return isKnown(thing);
  // After the control that made a script's request come those that only opened the way to it.
  const own = listOf(labels[0] ?? '');
  if (isPlainName(own)) return isKnown(thing) || (isNew && isPlainNoun(thing));
  return isNeutral(own) && [...names.flat(), thing].every(isKnown);
}

function isPlainForm(request: AppRequest, heading: string): boolean {
  const names = namesOf(request);
  if (names.some(isPlainName)) return names.every((words) => isPlainName(words) || words.every(isKnown));
  // A button that shows only an icon may do anything.
  if (request.labels?.length && !(names.length > 0 && names.every(isNeutral))) return false;

  // With "OK", or no button, the heading and the path must say what it does. Comments stand under any heading.
  const path = pathWordsOf(request);
  const said = COMMENT.test(path.join(' ')) ? [] : listOf(heading);
  if (isPlainName(said) || (isReadingVerb(said[0] ?? '') && said.every(isKnown))) return true;
  const words = [...said, ...path.slice(-1)];
  return words.length > 0 && words.every(isKnown);
}

const startsPlainly = ([verb = '']: string[]): boolean => PLAIN_VERB.test(verb) || SEARCH_VERB.test(verb);

const isPlainName = (words: string[]): boolean =>
  (startsPlainly(words) && words.every(isKnown)) || SIGNS_GUESTBOOK.test(words.join(' '));

const isNeutral = (words: string[]): boolean => NEUTRAL_VERB.test(words[0] ?? '') && words.every(isKnown);

/** Unlike `isPlainNoun`, it takes no word for its ending: `pagos` is a plural too. */
const isKnown = (word: string): boolean =>
  [PLAIN_VERB, NEUTRAL_VERB, LOOKUP_VERB, PLAIN_WORD].some((pattern) => pattern.test(word)) ||
  isReadingVerb(word) ||
  ([word, word.replace(/s$/, ''), word.replace(/ies$/, 'y')].some(isListedNoun) && !mayBeCommand(word));

/** Unlike `wordsOf`, it keeps the words of every script. */
function listOf(text: string): string[] {
  const words =
    text
      .replace(/([a-z])([A-Z])/g, '$1 $2')
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  return words.filter((word) => !FILLER.test(word));
}

/** The words of each thing that it is called, without an id's namespace. */
const namesOf = ({ labels = [] }: AppRequest): string[][] =>
  labels.map((label) => listOf(label.replace(/^\S*[.:#/](?=\w+$)/, ''))).filter((words) => words.length > 0);

const pathWordsOf = ({ url, template }: AppRequest): string[] =>
  listOf(unescape((template ?? routeOf(url)).replace(/\{[^{}]*\}/g, '')));
