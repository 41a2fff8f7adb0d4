import { isDeepStrictEqual } from 'node:util';

/** The part of JSON Schema that the generated documents use. */
export interface Schema extends Partial<Record<(typeof MINIMUMS | typeof MAXIMUMS)[number], number>> {
  $ref?: string;
  type?: string | string[];
  enum?: unknown[];
  const?: unknown;
  default?: unknown;
  format?: string;
  pattern?: string;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
  items?: Schema;
  anyOf?: Schema[];
  oneOf?: Schema[];
  allOf?: Schema[];
}

const MINIMUMS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems', 'minProperties'] as const;
const MAXIMUMS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems', 'maxProperties'] as const;

export interface Comparison {
  /** A client writes a request and reads a reply, so the same change is safe in one and breaks the other. */
  direction: 'request' | 'reply';
  /** What each side's `$ref`s point into. */
  documents: { before: object; after: object };
}

/** What would stop a program that was written against `before`, each as a phrase that begins with its place. */
export function schemaBreaks(before: Schema, after: Schema, at: string, comparison: Comparison): string[] {
  const olds = alternativesOf(before, comparison.documents.before);
  const news = alternativesOf(after, comparison.documents.after);
  const closest = (candidates: string[][]) => candidates.toSorted((a, b) => a.length - b.length)[0] ?? [];
  const compare = (old: Schema, current: Schema) => alternativeBreaks(old, current, at, comparison);
  const ofTypeOf = (
    alternatives: Schema[],
    fits: (candidate: Schema) => boolean,
    otherwise: string,
    each: (candidate: Schema) => string[],
  ) => {
    const fitting = alternatives.filter(fits);
    return fitting.length === 0 ? [`${at} ${otherwise}`] : closest(fitting.map(each));
  };

  // Whatever could be sent must still be taken, and whatever can come back must have been foreseen.
  const breaks =
    comparison.direction === 'request'
      ? olds.flatMap((old) =>
          ofTypeOf(
            news,
            (current) => holds(current, old),
            `no longer takes ${typeOf(old)}`,
            (current) => compare(old, current),
          ),
        )
      : news.flatMap((current) =>
          ofTypeOf(
            olds,
            (old) => holds(old, current),
            `may now be ${typeOf(current)}`,
            (old) => compare(old, current),
          ),
        );
  return [...new Set(breaks)];
}

const typeOf = ({ type }: Schema): string => String(type ?? 'anything');

const holds = (wider: Schema, narrower: Schema): boolean =>
  wider.type === undefined ||
  wider.type === narrower.type ||
  (wider.type === 'number' && narrower.type === 'integer');

/** Spells out references, unions, intersections and lists of types, so that each result has a single type. */
function alternativesOf(schema: Schema, document: object): Schema[] {
  const { $ref, anyOf, oneOf, allOf = [], type, ...rest } = schema;
  const types = Array.isArray(type) ? type : [type];
  const union = anyOf ?? oneOf;
  const parts = [...($ref ? [resolve($ref, document)] : []), ...allOf].map((part) =>
    alternativesOf(part, document),
  );
  if (union) parts.push(union.flatMap((member) => alternativesOf(member, document)));

  return parts.reduce(
    (merged, part) => merged.flatMap((a) => part.map((b) => intersect(a, b))),
    types.map((one): Schema => ({ ...rest, ...(one && { type: one }) })),
  );
}

const intersect = (a: Schema, b: Schema): Schema => ({
  ...b,
  ...a,
  properties: { ...a.properties, ...b.properties },
  required: [...(a.required ?? []), ...(b.required ?? [])],
});

function resolve(reference: string, document: object): Schema {
  const found = reference
    .split('/')
    .slice(1)
    .reduce<unknown>((parent, key) => (parent as Record<string, unknown> | undefined)?.[key], document);
  if (!found) throw new Error(`${reference} leads nowhere.`);
  return found;
}

function alternativeBreaks(before: Schema, after: Schema, at: string, comparison: Comparison): string[] {
  if (before.type === 'null' || after.type === 'null') return [];
  const own =
    comparison.direction === 'request' ? tightenings(before, after) : changedMeanings(before, after);
  const nested = (old: Schema | boolean | undefined, current: Schema | boolean | undefined, place: string) =>
    typeof old === 'object' || typeof current === 'object'
      ? schemaBreaks(asSchema(old), asSchema(current), place, comparison)
      : [];

  return [
    ...own.map((change) => `${at} ${change}`),
    ...propertyBreaks(before, after, at, comparison),
    ...nested(before.items, after.items, `${at}[]`),
    ...nested(before.additionalProperties, after.additionalProperties, `${at}.*`),
  ];
}

const asSchema = (schema: Schema | boolean | undefined): Schema => (typeof schema === 'object' ? schema : {});

function propertyBreaks(before: Schema, after: Schema, at: string, comparison: Comparison): string[] {
  const onlyIn = (a: Schema, b: Schema) => (a.required ?? []).filter((name) => !b.required?.includes(name));
  const changed = Object.entries(before.properties ?? {}).flatMap(([name, old]) => {
    const current = after.properties?.[name];
    return current ? schemaBreaks(old, current, `${at}.${name}`, comparison) : [`${at}.${name} is gone`];
  });
  return [
    ...changed,
    ...(comparison.direction === 'request'
      ? onlyIn(after, before).map((name) => `${at}.${name} is now required`)
      : onlyIn(before, after).flatMap((name) =>
          after.properties?.[name] ? [`${at}.${name} may now be missing`] : [],
        )),
  ];
}

const valuesOf = (schema: Schema): unknown[] | undefined =>
  'const' in schema ? [schema.const] : schema.enum;

function lostValues(before: Schema, after: Schema): string[] {
  const [olds, news] = [valuesOf(before), valuesOf(after)];
  return (olds ?? []).flatMap((value) =>
    value !== null && news && !news.includes(value) ? [`has lost the value ${JSON.stringify(value)}`] : [],
  );
}

function tightenings(before: Schema, after: Schema): string[] {
  const isNew = (key: 'format' | 'pattern') => after[key] !== undefined && after[key] !== before[key];
  const tighter = [
    ...MINIMUMS.filter((key) => (after[key] ?? -Infinity) > (before[key] ?? -Infinity)),
    ...MAXIMUMS.filter((key) => (after[key] ?? Infinity) < (before[key] ?? Infinity)),
    ...(['format', 'pattern'] as const).filter(isNew),
  ];
  return [
    ...lostValues(before, after),
    ...tighter.map((key) => `has a new ${key}`),
    ...(valuesOf(after) && !valuesOf(before) ? ['now takes only listed values'] : []),
    ...(after.additionalProperties === false && before.additionalProperties !== false
      ? ['now refuses unknown fields']
      : []),
    ...('default' in before && !isDeepStrictEqual(before.default, after.default)
      ? ['has another default']
      : []),
  ];
}

/** A reply may gain fields and values. One that it loses was renamed, or a client waits for it in vain. */
const changedMeanings = (before: Schema, after: Schema): string[] => [
  ...lostValues(before, after),
  ...(before.format !== undefined && before.format !== after.format
    ? [`is no longer a ${before.format}`]
    : []),
];
