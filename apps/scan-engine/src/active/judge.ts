import { MASK, tryJson } from '@sortie/domain';
import { methodsOf, namesChange, wordsOf } from '@sortie/engine-kit';
import type { AppRequest } from '../crawl/app-request.js';
import { argumentsOf, mutationsOf } from './graphql.js';
import { fieldsOf, inputsOf, isForm, isJson, isToken, isTyped, isWrite } from './inputs.js';
import { isLookup, isPlain } from './purpose.js';
import { COMMENT, EMAIL_FIELD, type Harm, HARMS } from './vocabulary.js';

// Which requests active testing may send. One must show that it is harmless: a form that is skipped by mistake costs
// a test, and one that is sent by mistake may cost the user their data.

const METHODS = new Set(['GET', 'POST', 'PUT', 'PATCH']);
/** A value that may name an action, unlike a sentence or a URL. */
const KEYWORD = /^\s*[a-z_][\w.:-]{0,40}( \w{1,20}){0,2}\s*$/i;
const ADDRESS = /(?:\b[a-z]{2,10}:\/\/|\w@)([\w-]{1,63}(?:\.[\w-]{1,63}){0,10})/gi;
const EMAIL_ADDRESS = /^[\w.+-]+@[\w.-]+$/;
/** Parsing would round it, and so name another record. */
const LONG_NUMBER = /[:,[]\s*-?\d{16}/;

/** Why a request is not sent, as a sentence, or undefined if it may be. */
export function whyNotSent(request: AppRequest): string | undefined {
  if (!isWrite(request)) return undefined;
  const fields = fieldsOf(request);
  const overrides = fields.flatMap(([name, value]) =>
    /^_method$/i.test(name) && value ? value.trim().toUpperCase() : [],
  );
  const method = [...methodsOf({ ...request, body: undefined }), ...overrides].find(
    (name) => !METHODS.has(name),
  );
  if (method !== undefined) return `The scan sends no ${method.slice(0, 20)}.`;

  const values = fields.filter(([name]) => !isToken(request, name));
  const harm = harmOf(request, fields, values);
  if (harm) return `It may ${harm}.`;
  if (!isReadable(request)) return 'The scan cannot repeat its body faithfully.';
  if (values.some(([, value]) => value.includes(MASK))) return "It holds one of the login's secrets.";
  if (request.form?.asksFirst) return 'It asks for a confirmation.';
  if (isLookup(request)) return undefined;
  if (!isPlain(request)) return 'Its words do not show that it is harmless.';
  return inputsOf(request).some((input) => isTyped(request, input))
    ? undefined
    : 'It takes no text, so it may be a switch or an action.';
}

type Fields = [name: string, value: string][];

/** `values` are the fields that are not tokens, whose random letters may spell anything. */
function harmOf(request: AppRequest, fields: Fields, values: Fields): string | undefined {
  const { url, form, labels = [], description = '' } = request;
  const kinds = [...(form?.fields.values() ?? [])];
  if (kinds.includes('password')) return HARMS[0]?.what;
  if (kinds.includes('file')) return 'upload a file';

  // Hidden fields, choices and buttons say what a form does. What somebody typed does not.
  const keywords = values.flatMap(([name, value]) => {
    const kind = form?.fields.get(name);
    return kind === 'button' ? [name, value] : kind !== 'text' && KEYWORD.test(value) ? value : [];
  });
  const own = [url.pathname, description, ...labels, ...mutationsOf(request)].map(wordsOf);
  // A search box stands under any heading, and its placeholder names what it finds.
  const looksUp = isLookup(request);
  const [heading, hints] = form && !looksUp ? [form.heading, form.hints] : ['', []];
  const said = [...own, ...[heading, ...keywords].map(wordsOf)];
  const names = [...fields.map(([name]) => name), ...hints, ...argumentsOf(request)].map((name) =>
    wordsOf(name).trim(),
  );
  const anyIn = (texts: string[], pattern?: RegExp) => texts.some((text) => pattern?.test(text));

  const touches = ({ nouns, targets }: Harm) => !looksUp && (anyIn(said, nouns) || anyIn(own, targets));
  const harm = HARMS.find((each) => anyIn(said, each.verbs) || anyIn(names, each.fields) || touches(each));
  if (harm) return harm.what;
  if ([...said, ...names].some(namesChange)) return 'delete, reset or switch something';
  const takesEmail = anyIn(names, EMAIL_FIELD) || values.some(([, value]) => EMAIL_ADDRESS.test(value));
  if (takesEmail && !anyIn(own, COMMENT)) return 'send a message';
  return values.some(([, value]) => namesOtherHost(value, url))
    ? 'make the app contact another host'
    : undefined;
}

const namesOtherHost = (value: string, own: URL): boolean =>
  [...value.matchAll(ADDRESS)].some(([, host = '']) => host !== own.hostname && !host.endsWith('.invalid'));

const isReadable = (request: AppRequest): boolean =>
  !request.body ||
  isForm(request) ||
  (isJson(request) && tryJson(request.body.text) !== undefined && !LONG_NUMBER.test(request.body.text));
