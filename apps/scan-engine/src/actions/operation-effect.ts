import { wordsOf } from '@sortie/engine-kit';
import { type Action, actionOf } from '../state-changing.js';
import {
  isChangingVerb,
  isListedNoun,
  isNounOrChangingVerb,
  isPlainNoun,
  isReadingVerb,
  mayBeCommand,
} from './vocabulary.js';

/** What a GET of an operation does, as far as its description shows. */
export type Effect = 'reads' | 'unknown' | Action;

export interface Described {
  /** With its placeholders, such as `/users/{id}`. */
  path: string;
  id?: string;
  summary?: string;
  description?: string;
  /** The statuses of its replies. */
  statuses?: string[];
}

export const PLACEHOLDER = /\{([^{}]*)\}/g;

const NAMESPACE = /^.*(?:[./:#]|controller_?)(?=.*[a-z])/i;
/** What frameworks add to an id, and the small words of a title. */
const FILLER = /^([a-z]|an|and|by|for|in|of|the|using|with)$/;
const PREAMBLE =
  /^((this|the|use|used|an?|api|endpoint|method|operation|call|route|resource|procedure|service|will|can|be|allows?|enables|lets|you|to|beta|deprecated|admin) )+/;
const SECOND_VERB = /\b(?:and|or|then|also|after|before|while|by(?= \w+ing\b)) (?:\w+ly )?(?=(\w+))/g;
const DETERMINER = /^(a|an|the|all|every|this|new)$/;
const NEVER_A_NOUN = /^(get|fetch|find|retrieve)$/;
const ENDS_IN_ID = /\}\/?$/;

const listOf = (text: string): string[] => wordsOf(text).split(' ').filter(Boolean);

/** A sign of a change wins over a sign of a read. An operation with neither is not requested. */
export function effectOf(operation: Described): Effect {
  const { path, id = '', summary = '', description = '', statuses = [] } = operation;
  const name = nameOf(id, path);
  const [titles, details] = [sentencesOf(summary), sentencesOf(description)];

  const sound = actionOf(id);
  if (sound) return sound;
  const onlyCreates = !statuses.includes('200') && statuses.some((status) => /^20[125]$/.test(status));
  // Later sentences often tell the reader what to do, as "Add a filter" does, so there only "Adds" counts.
  const [lead = [], ...later] = [...titles, ...details];
  const verbs = [firstVerbOf(name), ...secondVerbsOf(name), ...verbsOf(lead)];
  const thirdPersons = later.flatMap(verbsOf).filter((verb) => verb.endsWith('s'));
  if (onlyCreates || [...verbs, ...thirdPersons].some(isChangingVerb)) return 'changes-data';

  // "Build status" names a thing, but "Build the site" may be an order, whatever the id says.
  if (isNounOrChangingVerb(lead[0] ?? '') && DETERMINER.test(lead[1] ?? '')) return 'unknown';
  if (namesRead(name, path) || startsWithRead(titles[0] ?? [])) return 'reads';

  // What is left must be made of known words, since no list of verbs is complete.
  const isOrder = !startsWithRead(lead) && !isListedNoun(lead[0] ?? '') && DETERMINER.test(lead[1] ?? '');
  const words = [...name, ...(titles[0] ?? []), ...literalWordsOf(path)];
  return !isOrder && words.every(isHarmless) && isInAscii(path) ? 'reads' : 'unknown';
}

const isHarmless = (word: string): boolean =>
  FILLER.test(word) || isPlainNoun(word) || (isReadingVerb(word) && word !== 'return');

/** `wordsOf` drops the letters of other scripts, which the vocabulary could not judge anyway. */
const isInAscii = (path: string): boolean => !/[^ -~]|%/.test(path);

/** The id's own words. Frameworks end one with the path and the method, which say `get` of every operation. */
function nameOf(id: string, path: string): string[] {
  const words = listOf(id.replace(NAMESPACE, '')).join(' ');
  const generated = [`${listOf(path).join(' ')} get`.trim(), 'using get'].find((end) => words.endsWith(end));
  return listOf(generated ? words.slice(0, -generated.length) : words);
}

const sentencesOf = (text: string): string[][] =>
  text
    .replace(/<[^<>]*>/g, ' ')
    .split(/[.;:!](?:\s|$)| - /)
    .map((sentence) => listOf(listOf(sentence).join(' ').replace(PREAMBLE, '')))
    .filter((words) => words.length > 0);

const literalWordsOf = (path: string): string[] =>
  listOf(path.replace(PLACEHOLDER, '')).filter((word) => !FILLER.test(word));

const firstVerbOf = (words: string[]): string =>
  words.find((word) => isReadingVerb(word) || mayBeCommand(word)) ?? '';

/** As in `getOrCreateCart`, or "Returns 200 after wiping the tables". */
const secondVerbsOf = (words: string[]): string[] =>
  Array.from(words.join(' ').matchAll(SECOND_VERB), ([, verb = '']) => verb);

/** "Starting players" names a thing. */
const verbsOf = (sentence: string[]): string[] => [
  ...sentence.slice(0, 1).filter((word) => !word.endsWith('ing')),
  ...secondVerbsOf(sentence),
];

const startsWithRead = ([verb = '', next = '']: string[]): boolean =>
  isReadingVerb(verb) && !/^checks? (in|out)$/.test(`${verb} ${next}`);

/** `getBackup` at `/backup` may be made from the method and the path, and then shows nothing. */
function namesRead(name: string[], path: string): boolean {
  const last = literalWordsOf(path).at(-1) ?? '';
  const namesCommand =
    name.includes(last) && mayBeCommand(last) && (isChangingVerb(last) || !ENDS_IN_ID.test(path));
  const verb = firstVerbOf(name);
  const start = name.indexOf(verb);
  // `repoList` lists, but in `trashList` the list is what is acted on.
  const isVerb = NEVER_A_NOUN.test(verb) || name.slice(0, start).every(isHarmless);
  return startsWithRead(name.slice(start)) && isVerb && !namesCommand;
}
