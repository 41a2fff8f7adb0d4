import { expect, test } from '@jest/globals';
import { isRead } from './reads.js';

const QUERY = { query: 'query Teas($n: Int) { teas(first: $n) { ...Name } } fragment Name on Tea { name }' };
const MUTATION = { query: 'query A { teas { id } } mutation B { clear }', operationName: 'A' };

const judge = ([method, path, body, headers]) =>
  isRead({ method, url: new URL(path, 'http://shop.test'), headers, body: body && JSON.stringify(body) });

test.each([
  ['GET', '/teas?query=green tea'],
  ['head', '/'],
  ['GET', '/graphql?query={teas{id}}'],
  ['POST', '/graphql', QUERY],
  ['POST', '/graphql', [QUERY, { query: '{ mutation }', variables: { n: 1 } }]],
])('%s %s with %j is a read', (...request) => expect(judge(request)).toBe(true));

test.each([
  ['POST', '/teas'],
  ['PUT', '/graphql', QUERY],
  ['GET', '/teas/1?_method=DELETE'],
  ['GET', '/teas/1?_METHOD=put'],
  ['GET', '/teas/1', undefined, { 'x-http-method-override': 'put' }],
  ['GET', '/graphql?query=mutation{clear}'],
  ['POST', '/graphql?query=mutation{clear}', QUERY],
  ['POST', '/graphql?_method=delete', QUERY],
  ['POST', '/graphql', MUTATION],
  ['POST', '/graphql', [QUERY, MUTATION]],
  ['POST', '/graphql', []],
  ['POST', '/graphql', { extensions: { persistedQuery: { sha256Hash: 'ab' } } }],
  ['POST', '/searches', { ...QUERY, name: 'Mine' }],
  ['POST', '/searches', { query: 'green tea' }],
])('%s %s with %j may change data', (...request) => expect(judge(request)).toBe(false));
