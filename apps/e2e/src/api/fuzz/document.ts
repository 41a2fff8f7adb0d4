import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';

const REFERENCE_PREFIX = '#/components/schemas/';

/** The served OpenAPI document, as the only word on what each operation takes and answers. */
export class OpenApiDocument {
  #ajv = addFormats(new Ajv2020({ allowUnionTypes: true, inlineRefs: false, code: { optimize: false } }));
  #schemas;
  #validators = new Map();

  constructor({ paths, components }) {
    this.#schemas = components.schemas;
    for (const [name, schema] of Object.entries(this.#schemas)) this.#ajv.addSchema(closed(schema), name);

    this.operations = Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => ({
        ...operation,
        method: method.toUpperCase(),
        path,
        requestSchema: this.#inlined(requestSchemaOf(operation)),
      })),
    );
  }

  /** What is wrong with a value. A field that the schema leaves out counts too. */
  faultsOf(value, schema) {
    // By its text, since every error has the same schema.
    const key = JSON.stringify(schema);
    if (!this.#validators.has(key)) this.#validators.set(key, this.#ajv.compile(closed(schema)));
    const validate = this.#validators.get(key);
    if (validate(value)) return [];
    return validate.errors.map(
      ({ instancePath, message, params }) => `${instancePath} ${message} ${JSON.stringify(params)}`,
    );
  }

  #inlined(schema) {
    return mapSchemas(schema, (part) =>
      part.$ref ? this.#inlined(this.#schemas[part.$ref.replace(REFERENCE_PREFIX, '')]) : part,
    );
  }
}

/** One schema for a whole request: `{ path, query, header, body }`. */
function requestSchemaOf({ parameters = [], requestBody }) {
  const parametersIn = (place) => {
    const own = parameters.filter((parameter) => parameter.in === place);
    return {
      type: 'object',
      properties: Object.fromEntries(own.map(({ name, schema }) => [name, schema])),
      required: own.filter(({ required }) => required).map(({ name }) => name),
    };
  };
  const properties = {
    path: parametersIn('path'),
    query: parametersIn('query'),
    header: parametersIn('header'),
    ...(requestBody && { body: Object.values(requestBody.content)[0].schema }),
  };
  return { type: 'object', properties, required: Object.keys(properties) };
}

/** The document leaves its replies open, so that later releases can add to them. Today's must hold nothing more. */
const closed = (schema) =>
  mapSchemas(schema, (part) => ({
    ...(part.properties && { additionalProperties: false }),
    ...part,
    ...(part.$ref && { $ref: part.$ref.replace(REFERENCE_PREFIX, '') }),
  }));

/** A copy of a schema, with `change` applied to it and to each schema within it. */
function mapSchemas(schema, change) {
  if (typeof schema !== 'object') return schema;
  const within = (part) => mapSchemas(part, change);
  const copy = { ...schema };
  for (const key of ['items', 'additionalProperties']) if (key in copy) copy[key] = within(copy[key]);
  for (const key of ['anyOf', 'oneOf', 'allOf']) if (key in copy) copy[key] = copy[key].map(within);
  if (copy.properties) {
    const entries = Object.entries(copy.properties).map(([name, part]) => [name, within(part)]);
    copy.properties = Object.fromEntries(entries);
  }
  return change(copy);
}
