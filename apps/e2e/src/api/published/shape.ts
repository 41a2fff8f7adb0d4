import { inspect } from 'node:util';

// A shape says what a client expects of a value: a plain object for one with at least those fields, a pattern for
// a text, a function for any other test, and anything else for itself. Those below also note what they have met.

class Watched {
  met = new Set();

  constructor(cases, check, inner) {
    Object.assign(this, { cases, check, inner });
  }
}

/** One of these, each of which must turn up. */
export const oneOf = (...values) =>
  new Watched(values, (value) => (values.includes(value) ? { met: value } : undefined));

/** Null at times, but not always. */
export const orNull = (inner) =>
  new Watched(
    ['a value'],
    (value) => (value === null ? {} : { met: 'a value', parts: { '': value } }),
    inner,
  );

/** Left out at times, but not always. */
export const optional = (inner) =>
  new Watched(
    ['a value'],
    (value) => (value === undefined ? {} : { met: 'a value', parts: { '': value } }),
    inner,
  );

const collection = (isKind) => (inner) =>
  new Watched(
    ['an item'],
    (value) => isKind(value) && { met: Object.keys(value).length > 0 && 'an item', parts: value },
    inner,
  );

const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

export const listOf = collection(Array.isArray);
/** An object with any keys. */
export const mapOf = collection(isObject);

export const absent = (value) => value === undefined;
export const flag = (value) => typeof value === 'boolean';
export const number = (value) => typeof value === 'number';
export const count = (value) => Number.isInteger(value) && value >= 0;
export const between = (min, max) => (value) => number(value) && value >= min && value <= max;
export const text = /\S/;
export const moment = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z$/;
export const day = /^\d{4}-\d\d-\d\d$/;

const hasFields = (shape) => isObject(shape) && !(shape instanceof RegExp);

/** Each place where a value departs from a shape. */
export function departures(value, shape, path = 'reply') {
  const wrong = [`${path} is ${inspect(value, { depth: 0 })}`];
  if (shape instanceof Watched) {
    const result = shape.check(value);
    if (!result) return wrong;
    shape.met.add(result.met);
    return Object.entries(result.parts ?? {}).flatMap(([key, part]) =>
      departures(part, shape.inner, key ? `${path}.${key}` : path),
    );
  }
  if (shape instanceof RegExp) return typeof value === 'string' && shape.test(value) ? [] : wrong;
  if (typeof shape === 'function') return shape(value) ? [] : wrong;
  if (!hasFields(shape)) return value === shape ? [] : wrong;
  if (!isObject(value)) return wrong;
  return Object.entries(shape).flatMap(([name, field]) => departures(value[name], field, `${path}.${name}`));
}

/** What a shape allows, but no value has yet shown. */
export function neverMet(shape, path) {
  if (shape instanceof Watched) {
    const missing = shape.cases.filter((each) => !shape.met.has(each));
    return [...missing.map((each) => `${path}: ${each}`), ...neverMet(shape.inner, path)];
  }
  return hasFields(shape)
    ? Object.entries(shape).flatMap(([name, field]) => neverMet(field, `${path}.${name}`))
    : [];
}
