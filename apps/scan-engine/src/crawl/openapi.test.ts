import { expect, test } from '@jest/globals';
import { apiOf } from './openapi.js';

const read = (source) =>
  apiOf(source, new URL('https://staging.example/docs/spec'))
    ?.operations.filter(({ effect }) => effect === 'reads')
    .map(({ url }) => url.href.replace('https://staging.example', ''));

test('fills the GET operations of OpenAPI 3 from examples and defaults, on the origin of the document', () => {
  const document = `
openapi: 3.0.3
servers:
  - url: https://production.example/{version}/
    variables: { version: { default: v2 } }
components:
  parameters:
    Limit: { name: limit, in: query, schema: { type: integer, default: 20 } }
    Loop: { $ref: '#/components/parameters/Loop' }
paths:
  /users/{name}:
    parameters: [{ name: name, in: path, example: a/b }]
    get:
      parameters:
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/Loop'
        - { name: sort, in: query, schema: { enum: [asc, desc] } }
        - { name: tag, in: query, examples: { first: { value: red } } }
        - { name: X-Trace, in: header }
  /orders/{id}:
    get: { parameters: [{ name: id, in: path, schema: { format: uuid } }] }
  /orders: { post: {} }
  /cleanup: { get: { operationId: deleteOldOrders } }
`;
  expect(read(document)).toEqual([
    '/v2/users/a%2Fb?limit=20&sort=asc&tag=red',
    '/v2/orders/00000000-0000-4000-8000-000000000000',
  ]);
});

test('reads Swagger 2', () => {
  const parameters = [{ name: 'full', in: 'query', type: 'boolean', default: true }];
  const document = { swagger: '2.0', basePath: '/api', paths: { '/pets/{id}': { get: { parameters } } } };
  expect(read(JSON.stringify(document))).toEqual(['/api/pets/1?full=true']);
});

test('takes what it can from a document that breaks the schema', () => {
  const paths = {
    '/a': null,
    '/books': { get: { parameters: [null, 5, { in: 'query' }] } },
    '.evil': { get: {} },
  };
  expect(read(JSON.stringify({ openapi: 3, servers: 'none', paths }))).toEqual(['/books']);
});

test.each(['', '<html>', '{"a": ', '{"name": "x"}', 'a: [b'])('does not take %j for a document', (source) => {
  expect(read(source)).toBeUndefined();
});

test.each([
  ...['', ' ', '/', '#', '?v=1', '{base}', 'https://a.example', 'localhost:5000'].map((url) => [
    { servers: [{ url }] },
    '',
  ]),
  ...['a.example/v1', 'api:8080/v1/', '//a.example/v1', '{scheme}://{host}:{port}/v1'].map((url) => [
    { servers: [{ url }] },
    '/v1',
  ]),
  [{ servers: [{}] }, ''],
  [{ servers: [] }, ''],
  [{ servers: [{ url: 'v1.2' }] }, '/docs/v1.2'],
  [{ servers: [{ url: 'https://a.example/live' }, { url: 'https://staging.example/test' }] }, '/test'],
  [{ basePath: '' }, ''],
  [{ basePath: 'api/' }, '/api'],
])('%j puts operations under %j', (declared, base) => {
  const paths = { '/books': { servers: [], get: {} } };
  expect(read(JSON.stringify({ openapi: '3.0.0', ...declared, paths }))).toEqual([`${base}/books`]);
});
