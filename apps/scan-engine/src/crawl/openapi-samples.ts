import { type AppRequest, FORM_TYPE } from './app-request.js';
import { SAMPLE_OF_TYPE, ANY_TEXT } from './form-submission.js';
import { asList, asNode, asText, type Node, type Resolve } from './openapi-nodes.js';

// These bound the work that one schema can cause, even if it refers to itself.
const MAX_DEPTH = 5;
const MAX_VALUES = 100;

const SAMPLE_OF_KIND = new Map<unknown, string>([
  ['uuid', '00000000-0000-4000-8000-000000000000'],
  ['date', '2020-01-01'],
  ['date-time', '2020-01-01T00:00:00Z'],
  ['boolean', 'false'],
]);

/** The value for a parameter in a path or a query. */
export function sampleOf(parameter: Node, resolve: Resolve): string {
  // Swagger 2 puts the schema's fields on the parameter itself.
  const schema = resolve(parameter.schema ?? parameter);
  const own = [parameter.example, exampleIn(parameter, resolve), parameter['x-example']];
  return firstText(own) ?? givenBy(schema, resolve) ?? '1';
}

const exampleIn = ({ examples }: Node, resolve: Resolve): unknown =>
  resolve(Object.values(asNode(examples))[0]).value;

const givenBy = (schema: Node, resolve: Resolve): string | undefined =>
  firstText([
    schema.example,
    schema.examples,
    schema.default,
    schema.enum,
    resolve(schema.items).enum,
    schema.minimum,
    SAMPLE_OF_KIND.get(schema.format) ?? SAMPLE_OF_KIND.get(schema.type),
  ]);

const firstText = (candidates: unknown[]): string | undefined =>
  candidates
    .map((given) => asText(Array.isArray(given) ? given[0] : given))
    .find((text) => text !== undefined);

/** A body that fits the operation. One of a type other than JSON or a form is left empty. */
export function bodyOf(operation: Node, parameters: Node[], resolve: Resolve): AppRequest['body'] {
  const content = { ...contentOfSwagger(parameters), ...asNode(resolve(operation.requestBody).content) };
  const types = Object.keys(content);
  const type = types.find((each) => /^application\/([\w.-]+\+)?json\b/.test(each) || each === FORM_TYPE);
  if (!type) return types[0] === undefined ? undefined : { type: types[0], text: '' };

  const media = asNode(content[type]);
  const example = media.example ?? exampleIn(media, resolve);
  const value = valueOf(media.schema, example, { resolve, valuesLeft: MAX_VALUES }, 0);
  if (type !== FORM_TYPE) return { type, text: JSON.stringify(value ?? {}) };
  const fields = Object.entries(asNode(value)).map(([name, each]): [string, string] => [
    name,
    asText(each) ?? '',
  ]);
  return { type, text: new URLSearchParams(fields).toString() };
}

/** Swagger 2 describes a body as parameters. */
function contentOfSwagger(parameters: Node[]): Node {
  const body = parameters.find((parameter) => parameter.in === 'body');
  if (body) return { 'application/json': body };
  const fields = parameters.filter((parameter) => parameter.in === 'formData');
  if (fields.some(({ type }) => type === 'file')) return { 'multipart/form-data': {} };
  const properties = Object.fromEntries(fields.map((field) => [asText(field.name) ?? '', field]));
  return fields.length > 0 ? { [FORM_TYPE]: { schema: { properties } } } : {};
}

interface Walk {
  resolve: Resolve;
  valuesLeft: number;
}

/** The schema gives the shape, and an example the values that it has. */
function valueOf(reference: unknown, outerExample: unknown, walk: Walk, depth: number): unknown {
  if (depth > MAX_DEPTH || walk.valuesLeft-- <= 0) return undefined;
  const schema = walk.resolve(reference);
  if (schema.readOnly === true) return undefined;
  const example = outerExample ?? schema.example;
  const within = (inner: unknown, given: unknown) => valueOf(inner, given, walk, depth + 1);

  const [choice] = [...asList(schema.oneOf), ...asList(schema.anyOf)];
  if (choice) return within(choice, example);
  if (schema.items || Array.isArray(example)) {
    return [within(schema.items, asList(example)[0])].filter((item) => item !== undefined);
  }
  if ('allOf' in schema || 'properties' in schema || schema.type === 'object' || isFilled(example)) {
    const parts = asList(schema.allOf).flatMap((part) => Object.entries(asNode(within(part, example))));
    const properties = asNode(schema.properties);
    const names = Object.keys(schema.properties || parts.length > 0 ? properties : asNode(example));
    const own = names.map((name) => [name, within(properties[name], asNode(example)[name])]);
    return Object.fromEntries([...parts, ...own]);
  }

  const types = [schema.type ?? typeof example].flat();
  const given = asText(example) ?? givenBy(schema, walk.resolve);
  if (types.includes('boolean')) return given === 'true';
  if (types.includes('integer') || types.includes('number')) return Number(given) || 1;
  return harmlessText(schema, given);
}

const isFilled = (value: unknown): boolean => Object.keys(asNode(value)).length > 0;

/** An example may name a real address, which the app could then write to or call. */
function harmlessText({ format }: Node, given = ''): string | undefined {
  if (format === 'email' || /^\S+@\S+$/.test(given)) return SAMPLE_OF_TYPE.get('email');
  if (format === 'uri' || format === 'url' || given.includes('://')) return SAMPLE_OF_TYPE.get('url');
  return given || ANY_TEXT;
}
