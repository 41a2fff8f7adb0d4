import { counted, shellQuoted } from '@sortie/domain';
import { curlStep, listed } from '../verdicts/evidence.js';
import type { Sighting } from '../verdicts/verdict.js';
import type { Comparison } from './comparisons.js';
import type { Content } from './content.js';
import { isPlaceInText, sensitivityOf } from './fields.js';
import type { Judgement } from './judge.js';
import { ruleFor } from './rules.js';
import { FIELD_OF_SENSITIVITY } from './vocabulary.js';

/** Any other key of an object may itself be data, such as an id or an address. */
const FIELD_NAME = /^[a-z_][a-z_-]{0,39}\d?(\[\])*$|^(\[\])+$/i;

export function sightingOf(
  { candidate, reader, status }: Comparison,
  { matched, outOf, why }: Extract<Judgement, { is: 'exposed' }>,
): Sighting {
  const { owner, request, resource, isLinked } = candidate;
  const [whose, asWhom] = [`"${owner.label}"`, reader.label ? `as "${reader.label}"` : 'without a login'];
  const how = isLinked ? `The app offered this to ${whose}.` : `A list gave this as a record of ${whose}.`;
  const names = new Set([...owner.history.names, ...resource.ids]);
  const fields = matched.map((field) => nameOf(field, names));
  return {
    rule: ruleFor(resource, reader.label),
    evidence: [
      `${how} ${why}`,
      `Requested twice ${asWhom}, it answered ${status} with ${matched.length} of the ${counted(outOf, 'value')} that only ${whose} should get, in:`,
      listed(fields),
    ].join('\n'),
    reproduction: [
      request.body
        ? `Signed in as ${whose}, copy the app's query for ${shellQuoted(resource.parameter ?? '')} at ${request.url.pathname} from the browser's network panel.`
        : curlStep(request.url),
      `Send it with the credentials of ${whose}, and then ${asWhom}.`,
      'See that both replies have the same values in the fields listed.',
    ],
  };
}

/** A page's labels are its own text, so only the word that was recognised in one is shown. */
function nameOf(field: Content, names: ReadonlySet<string>): string {
  const { place, label, namesOwner } = field;
  const sensitivity = sensitivityOf(field);
  const word = sensitivity && FIELD_OF_SENSITIVITY[sensitivity].exec(label)?.[0];
  const name = isPlaceInText(place)
    ? `${place}${word ? ` labelled "${word}"` : ''}`
    : place
        .split('.')
        .map((key) => (FIELD_NAME.test(key) && !names.has(key.toLowerCase()) ? key : '*'))
        .join('.');
  return namesOwner ? `${name}, which names the owner` : name;
}
