import { expect, test } from '@jest/globals';
import { asyncApiBreaks, openApiBreaks } from './document-breaks.js';

const json = (schema) => ({ content: { 'application/json': { schema } } });

function anApi() {
  const thing = {
    type: 'object',
    required: ['id', 'status'],
    properties: {
      id: { type: 'string', format: 'uuid' },
      status: { type: 'string', enum: ['open', 'done'] },
      owner: { type: ['string', 'null'] },
      counts: { type: 'object', additionalProperties: { type: 'integer' } },
    },
  };
  const step = (kind, more) => ({
    type: 'object',
    properties: { kind: { type: 'string', const: kind }, ...more },
  });
  const body = {
    type: 'object',
    required: ['name'],
    properties: {
      name: { type: 'string', maxLength: 10 },
      size: { type: ['integer', 'null'] },
      steps: { type: 'array', items: { oneOf: [step('a'), step('b', { n: { type: 'number' } })] } },
    },
  };
  const limit = { name: 'limit', in: 'query', schema: { type: 'integer', default: 20 } };
  const operation = {
    operationId: 'things.create',
    description: 'Needs the `scan` scope.',
    security: [{ apiKey: [] }, { cookie: [], csrf: [] }],
    parameters: [limit],
    requestBody: json(body),
    responses: {
      201: json({ type: 'array', items: { allOf: [{ $ref: '#/components/schemas/Thing' }] } }),
      409: json({ type: 'object' }),
    },
  };
  const document = { paths: { '/things': { post: operation } }, components: { schemas: { Thing: thing } } };
  return { document, operation, limit, body, thing };
}

function breaksAfter(change) {
  const changed = anApi();
  change(changed);
  return openApiBreaks(anApi().document, changed.document).map((phrase) =>
    phrase.replace('POST /things: ', ''),
  );
}

test.each([
  ['it is gone', ({ document }) => delete document.paths['/things']],
  ['it has another operationId', ({ operation }) => (operation.operationId = 'things.add')],
  ['it no longer takes cookie with csrf', ({ operation }) => operation.security.pop()],
  ['it now needs the manage scope', ({ operation }) => (operation.description = 'Needs the `manage` scope.')],
  ['query.limit is gone', ({ operation }) => delete operation.parameters],
  ['query.limit is now required', ({ limit }) => (limit.required = true)],
  ['query.limit has another default', ({ limit }) => (limit.schema.default = 50)],
  ['query.limit has a new minimum', ({ limit }) => (limit.schema.minimum = 1)],
  ['a body is now required', ({ operation }) => (operation.requestBody.required = true)],
  ['body now refuses unknown fields', ({ body }) => (body.additionalProperties = false)],
  ['body.size is now required', ({ body }) => body.required.push('size')],
  ['body.size no longer takes null', ({ body }) => (body.properties.size.type = 'integer')],
  ['body.name has a new maxLength', ({ body }) => (body.properties.name.maxLength = 9)],
  ['body.name has a new pattern', ({ body }) => (body.properties.name.pattern = '^a')],
  ['body.name now takes only listed values', ({ body }) => (body.properties.name.enum = ['a'])],
  ['body.steps[].kind has lost the value "a"', ({ body }) => body.properties.steps.items.oneOf.shift()],
  [
    'body.steps[].n no longer takes number',
    ({ body }) => (body.properties.steps.items.oneOf[1].properties.n.type = 'integer'),
  ],
  ['reply 201 is gone', ({ operation }) => delete operation.responses[201]],
  ['reply 201 is no longer application/json', ({ operation }) => (operation.responses[201] = {})],
  ['reply 201[].owner is gone', ({ thing }) => delete thing.properties.owner],
  ['reply 201[].status may now be missing', ({ thing }) => thing.required.pop()],
  ['reply 201[].status has lost the value "done"', ({ thing }) => thing.properties.status.enum.pop()],
  ['reply 201[].id may now be null', ({ thing }) => (thing.properties.id.type = ['string', 'null'])],
  ['reply 201[].id is no longer a uuid', ({ thing }) => delete thing.properties.id.format],
  [
    'reply 201[].counts.* may now be number',
    ({ thing }) => (thing.properties.counts.additionalProperties.type = 'number'),
  ],
])('a break: %s', (phrase, change) => expect(breaksAfter(change)).toEqual([phrase]));

test.each([
  ['nothing', () => undefined],
  ['a new route', ({ document, operation }) => (document.paths['/more'] = { get: operation })],
  ['a lesser scope', ({ operation }) => (operation.description = 'Needs the `read` scope.')],
  ['no credentials', ({ operation }) => (operation.security = [])],
  ['a refusal that is gone', ({ operation }) => delete operation.responses[409]],
  ['a new optional field', ({ body }) => (body.properties.note = { type: 'string' })],
  ['a field that is no longer required', ({ body }) => body.required.pop()],
  ['a looser limit', ({ body }) => (body.properties.name.maxLength = 11)],
  [
    'a wider type in a request',
    ({ body }) => (body.properties.size = { anyOf: [{ type: 'number' }, { type: 'null' }] }),
  ],
  ['a union in another order', ({ body }) => body.properties.steps.items.oneOf.reverse()],
  ['a new field in a reply', ({ thing }) => (thing.properties.note = { type: 'string' })],
  ['a new value in a reply', ({ thing }) => thing.properties.status.enum.push('late')],
  ['a reply that is never null', ({ thing }) => (thing.properties.owner.type = 'string')],
  [
    'a reference spelt out',
    ({ operation, thing }) => (operation.responses[201] = json({ type: 'array', items: thing })),
  ],
])('no break: %s', (_name, change) => expect(breaksAfter(change)).toEqual([]));

test('events are compared by subject, as replies are', () => {
  const bus = (address, properties) => ({
    channels: { one: { address, messages: { one: { payload: { type: 'object', properties } } } } },
  });
  const id = { type: 'string' };
  const before = bus('events.a', { id });

  expect(asyncApiBreaks(before, bus('events.a', { id, more: id }))).toEqual([]);
  expect(asyncApiBreaks(before, bus('events.a', { key: id }))).toEqual(['events.a: event.id is gone']);
  expect(asyncApiBreaks(before, bus('events.b', { id }))).toEqual(['events.a: it is gone']);
});
