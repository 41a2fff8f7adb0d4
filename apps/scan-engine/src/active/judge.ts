import { MASK, routeOf, tryJson } from '@sortie/domain';
import { methodsOf, namesChange, wordsOf } from '@sortie/engine-kit';
import { isChangingVerb, isPlainNoun, mayBeCommand } from '../actions/vocabulary.js';
import type { AppRequest } from '../crawl/app-request.js';
import {
  graphqlOf,
  type Input,
  inputsOf,
  isForm,
  isJson,
  isToken,
  isTyped,
  isWrite,
  valuesOf,
} from './inputs.js';
import {
  API_LOOKUP_VERB,
  COMMENT_FIELD,
  EMAIL_FIELD,
  HARMS,
  LOOKUP_VERB,
  PLAIN_VERB,
  SEARCH_VERB,
} from './vocabulary.js';

// Which requests active testing may send. One must show that it is harmless: a form that is skipped by mistake costs
// a test, and one that is sent by mistake may cost the user their data.

/** A value that may name an action, unlike a sentence or a URL. */
const KEYWORD = /^[a-z][\w.:-]{0,40}$/i;
const ADDRESS = /(?:\b[a-z]{2,10}:\/\/|\w@)([\w-]{1,63}(?:\.[\w-]{1,63}){0,10})/gi;
const JSON_NAME = /"([^"\\]{1,100})"\s*:/g;
/** Parsing would round it, and so name another record. */
const LONG_NUMBER = /[:,[]\s*-?\d{16}/;
const FILLER = /^([a-z]|api|an|by|for|new|of|the|to|using|php|html?|aspx?|jsp|index)$/;

const listOf = (text: string): string[] => wordsOf(text).split(' ').filter(Boolean);

/** Why a request is not sent, as a sentence, or undefined if it may be. */
export function whyNotSent(request: AppRequest): string | undefined {
  if (!isWrite(request)) return undefined;
  const values = valuesOf(request).filter(({ name }) => !isToken(request, name));
  const overrides = values
    .filter(({ name }) => /^_method$/i.test(name))
    .map(({ value }) => value.toUpperCase());
  if ([...methodsOf({ ...request, body: undefined }), ...overrides].includes('DELETE'))
    return 'The scan sends no DELETE.';

  const harm = harmOf(request, values);
  if (harm) return `It may ${harm}.`;
  if (!isReadable(request)) return 'The scan cannot repeat its body faithfully.';
  if (values.some(({ value }) => value.includes(MASK))) return "It holds one of the login's secrets.";
  if (request.form?.asksFirst) return 'It asks for a confirmation.';
  if (isLookup(request)) return undefined;
  if (!isPlain(request)) return 'Its words do not show that it is harmless.';
  return inputsOf(request).some((input) => isTyped(request, input))
    ? undefined
    : 'It takes no text, so it may be a switch or an action.';
}

/** Whether a request only looks something up, whatever its method. */
export function isLookup(request: AppRequest): boolean {
  if (!isWrite(request)) return true;
  if (!['GET', 'POST'].includes(request.method) || graphqlOf(request)) return false;
  const looksUp = (word = '') => LOOKUP_VERB.test(word) || (!request.form && API_LOOKUP_VERB.test(word));
  // A click on "View" may also store that it was viewed, so a script's request goes by its path.
  const names = request.source === 'browser' ? [] : namesOf(request);
  const isNamed =
    names.length > 0
      ? names.some(([verb]) => looksUp(verb)) && names.every((words) => words.some(looksUp))
      : looksUp(pathWordsOf(request).at(-1));
  return isNamed && ![...names.flat(), ...pathWordsOf(request)].some(isChangingVerb);
}

function harmOf(request: AppRequest, values: Input[]): string | undefined {
  const { url, form, labels = [], description = '' } = request;
  const kinds = [...(form?.fields.values() ?? [])];
  if (kinds.includes('password')) return HARMS[0]?.what;
  if (kinds.includes('file')) return 'upload a file';

  // Hidden fields, choices and buttons say what a form does. What somebody typed does not.
  const keywords = values.filter((input) => KEYWORD.test(input.value) && kindOf(request, input) !== 'text');
  const buttons = values.filter((input) => kindOf(request, input) === 'button').map(({ name }) => name);
  const own = [
    url.pathname,
    description,
    ...labels,
    ...buttons,
    ...keywords.map(({ value }) => value),
    ...mutationsOf(request),
  ];
  const looksUp = isLookup(request);
  // A search box stands under any heading.
  const said = [...own, looksUp ? '' : (form?.heading ?? '')].map(wordsOf);
  const fields = fieldNamesOf(request, values).map((name) => wordsOf(name).trim());
  const anyIn = (texts: string[], pattern?: RegExp) => texts.some((text) => pattern?.test(text));

  const harm = HARMS.find(
    ({ verbs, nouns, fields: names }) =>
      anyIn(said, verbs) || anyIn(fields, names) || (!looksUp && anyIn(said, nouns)),
  );
  if (harm) return harm.what;
  if ([...said, ...fields].some(namesChange)) return 'delete, reset or switch something';
  if (anyIn(fields, EMAIL_FIELD) && !anyIn(fields, COMMENT_FIELD)) return 'send a message';
  return values.some(({ value }) => namesOtherHost(value, url))
    ? 'make the app contact another host'
    : undefined;
}

const kindOf = ({ form }: AppRequest, { name }: Input) => form?.fields.get(name);

/** Also those that are not probed, such as JSON's booleans. */
function fieldNamesOf(request: AppRequest, values: Input[]): string[] {
  const inJson = isJson(request) ? [...(request.body?.text.matchAll(JSON_NAME) ?? [])] : [];
  const sent = values.filter(({ place }) => place !== 'path').map(({ name }) => name);
  return [...sent, ...inJson.map(([, name = '']) => name)];
}

const namesOtherHost = (value: string, own: URL): boolean =>
  [...value.matchAll(ADDRESS)].some(([, host = '']) => host !== own.hostname && !host.endsWith('.invalid'));

const isReadable = (request: AppRequest): boolean =>
  !request.body ||
  isForm(request) ||
  (isJson(request) && tryJson(request.body.text) !== undefined && !LONG_NUMBER.test(request.body.text));

/** Whether all that it says of itself is known to be harmless. No list of verbs is complete. */
function isPlain(request: AppRequest): boolean {
  const [names, path] = [namesOf(request), pathWordsOf(request)];
  const isPlainVerb = (word = '') => PLAIN_VERB.test(word);
  if ([...names.flat(), ...path].some((word) => isChangingVerb(word) && !isPlainVerb(word))) return false;
  // After the control that made a script's request come those that only opened the way to it.
  const own = request.source === 'browser' ? names.slice(0, 1) : names;
  if (own.some(([verb = '']) => isPlainVerb(verb) || SEARCH_VERB.test(verb))) return true;
  // A button that shows only an icon, or words of another script, may do anything.
  if (request.source !== 'openapi' && request.labels?.length) return false;

  const words = [...names.flat(), ...path.slice(-1)];
  const isKnown = (word: string) => isPlainVerb(word) || (isPlainNoun(word) && !mayBeCommand(word));
  return words.length > 0 && words.every(isKnown) && !graphqlOf(request);
}

/** The words of each thing that it is called, without an id's namespace. */
const namesOf = (request: AppRequest): string[][] =>
  [...(request.labels ?? []), ...mutationsOf(request).slice(0, 1)]
    .map((label) => listOf(label.replace(/^\S*[.:#/](?=\w+$)/, '')).filter((word) => !FILLER.test(word)))
    .filter((words) => words.length > 0);

/** The fields of a GraphQL document that take arguments. */
function mutationsOf(request: AppRequest): string[] {
  const selection = graphqlOf(request)?.replace(/^[^{]*/, '') ?? '';
  return Array.from(selection.matchAll(/\b(\w{1,100})\s*\(/g), ([, name = '']) => name);
}

const pathWordsOf = ({ url, template }: AppRequest): string[] =>
  listOf((template ?? routeOf(url)).replace(/\{[^{}]*\}/g, '')).filter((word) => !FILLER.test(word));
