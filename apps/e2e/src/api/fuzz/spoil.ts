import { createHash } from 'node:crypto';
import { AWKWARD_DATES, AWKWARD_IDS, AWKWARD_NUMBERS, AWKWARD_TEXTS, WRONG_TYPES } from './awkward-values.js';
import { branchesOf, generate, HUGE_LENGTH } from './generate.js';

const MAX_REPEATS = 1001;
const ODD_KEYS = ['__proto__', 'constructor', 'toJSON', 'a[b]', '', '\0', '\ud800'];

/** Changes one value of a request to something at the edge of what its schema allows, or beyond it. */
export function spoil(dice, request, { properties }) {
  const places = Object.entries(properties).flatMap(([part, schema]) => placesIn(request[part], schema));
  if (properties.body) places.push({ holder: request, key: 'body', schema: properties.body });
  if (places.length === 0) return;

  const place = dice.pick(places);
  const value = place.holder[place.key] ?? generate(dice, place.schema, () => undefined);
  const spoiled = dice.pick(
    dice.chance(0.2) ? [...WRONG_TYPES, undefined] : edgesOf(dice, value, place.schema),
  );
  place.holder[place.key] = spoiled;
}

/** Each field and item, at any depth, and each field that the schema allows but that is absent. */
function placesIn(holder, schema = {}) {
  if (typeof holder !== 'object' || holder === null) return [];
  const { properties = {}, items } = branchFor(holder, schema);
  return Object.keys({ ...properties, ...holder }).flatMap((key) => {
    const own = properties[key] ?? items ?? {};
    return [{ holder, key, schema: own }, ...placesIn(holder[key], own)];
  });
}

/** The branches of a union of objects differ by their `type`. */
const branchFor = (value, schema) =>
  branchesOf(schema)?.find(({ properties }) => properties?.type?.enum.includes(value.type)) ??
  branchesOf(schema)?.[0] ??
  schema;

function edgesOf(dice, value, anySchema) {
  if (value === null) return WRONG_TYPES;
  const schema = branchFor(value, anySchema);
  if (Array.isArray(value)) {
    const { maxItems = MAX_REPEATS } = schema;
    const repeated = (length) => Array(Math.min(length, MAX_REPEATS)).fill(value[0] ?? null);
    return [[], [...value, ...value], repeated(maxItems), repeated(maxItems + 1)];
  }
  if (typeof value === 'object')
    return ODD_KEYS.map((key) => ({ ...value, [key]: dice.pick([...WRONG_TYPES, { isPolluted: true }]) }));
  if (typeof value === 'number') {
    const { minimum = 0, maximum = 0 } = schema;
    return [minimum - 1, minimum, maximum, maximum + 1, `${value}`, [value, value], ...AWKWARD_NUMBERS];
  }
  return typeof value === 'string' ? edgesOfText(dice, value, schema) : WRONG_TYPES;
}

function edgesOfText(dice, text, { format, maxLength = HUGE_LENGTH }) {
  if (format === 'uuid') return [...AWKWARD_IDS, text.toUpperCase(), `${text} `, [text, text]];
  if (format?.startsWith('date')) return AWKWARD_DATES;
  const awkward = dice.pick(AWKWARD_TEXTS);
  return [
    awkward,
    awkward + text,
    text + awkward,
    [text, text],
    text.padEnd(maxLength + 1, 'x'),
    text.padEnd(maxLength, awkward || '😀'),
    text + incompressible(Math.max(0, maxLength - text.length), dice.pick([0x61, 0x4e00])),
  ];
}

/** PostgreSQL compresses what it indexes, so only text like this reaches the limit on an index's rows. */
function incompressible(length, firstLetter) {
  const noise = createHash('shake256', { outputLength: length }).update('').digest();
  const letters = firstLetter < 0x80 ? 26 : 256;
  return Array.from(noise, (byte) => String.fromCharCode(firstLetter + (byte % letters))).join('');
}
