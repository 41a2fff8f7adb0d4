import fc from 'fast-check';
import { AWKWARD_DATES, AWKWARD_TEXTS } from './awkward-values.js';

const MAX_ITEMS = 4;
const MAX_TEXT_LENGTH = 40;
/** What a text with no limit is taken to have. It is beyond what any is cut to. */
export const HUGE_LENGTH = 70_000;

export const branchesOf = (schema) => schema.anyOf ?? schema.oneOf;

/**
 * A random value that fits a JSON schema. `suggest(name, schema)` gives what the schema cannot, such as a real id,
 * or undefined. An array's items go by its name.
 */
export function generate(dice, schema, suggest, name) {
  if (branchesOf(schema)) return generate(dice, dice.pick(branchesOf(schema)), suggest, name);
  if (schema.enum) return dice.pick(schema.enum);

  const types = [schema.type ?? 'string'].flat();
  const type = types.includes('null') && dice.chance(0.15) ? 'null' : types[0];
  const within = (part, key = name) => generate(dice, part, suggest, key);
  switch (type) {
    case 'null':
      return null;
    case 'boolean':
      return dice.chance(0.5);
    case 'integer':
    case 'number':
      return suggest(name, schema) ?? aNumber(dice, schema, type);
    case 'string':
      return suggest(name, schema) ?? aString(dice, schema);
    case 'array': {
      const { minItems = 0, maxItems = MAX_ITEMS } = schema;
      const length = dice.between(minItems, Math.max(minItems, Math.min(maxItems, MAX_ITEMS)));
      return Array.from({ length }, () => within(schema.items));
    }
    case 'object': {
      const { properties = {}, required = [] } = schema;
      const share = dice.pick([0.15, 0.4, 0.8]);
      const chosen = Object.keys(properties).filter((key) => required.includes(key) || dice.chance(share));
      return Object.fromEntries(chosen.map((key) => [key, within(properties[key], key)]));
    }
    default:
      throw new Error(`Nothing can be generated for ${JSON.stringify(schema)}`);
  }
}

function aNumber(dice, { minimum = -1000, maximum = 1000 }, type) {
  if (dice.chance(0.3)) return dice.pick([minimum, maximum]);
  if (type === 'number') return dice.draw(fc.double, { min: minimum, max: maximum, noNaN: true });
  // A page far beyond the last is empty, and shows little.
  return dice.between(minimum, dice.pick([Math.min(minimum + 2, maximum), maximum]));
}

const matching = (pattern) => fc.stringMatching(new RegExp(pattern));
const DATES = { min: new Date('2020-01-01'), max: new Date('2200-01-01'), noInvalidDate: true };

function aString(dice, { format, pattern, minLength = 0, maxLength = HUGE_LENGTH }) {
  if (format === 'uuid') return dice.draw(fc.uuid);
  if (format === 'date' || format === 'date-time') {
    if (dice.chance(0.2)) return dice.pick(AWKWARD_DATES);
    const moment = dice.draw(fc.date, DATES).toISOString();
    return format === 'date' ? moment.slice(0, 10) : moment;
  }
  if (pattern) return dice.draw(matching, pattern);
  if (dice.chance(0.2)) return dice.pick(AWKWARD_TEXTS).slice(0, maxLength).padEnd(minLength, 'a');

  const unit = dice.pick(['grapheme-ascii', 'grapheme-ascii', 'binary']);
  return dice.draw(fc.string, { unit, minLength, maxLength: Math.min(maxLength, MAX_TEXT_LENGTH) });
}
