import { expect, test } from '@jest/globals';
import { forLibpq } from './run-tool.js';

test.each([
  ['postgres://me:p%40ss%2F@db:5433/x', 'postgres://me@db:5433/x', 'p@ss/'],
  ['postgres://db/x?password=secret&user=me', 'postgres://db/x?user=me', 'secret'],
  ['postgres://db/x?uselibpqcompat=true&sslmode=no-verify', 'postgres://db/x?sslmode=require', ''],
  ['postgres://db/x?sslrootcert=my%20ca.pem', 'postgres://db/x?sslrootcert=my%20ca.pem', ''],
])('%s reaches pg_dump as %s', (url, address, password) => {
  expect(forLibpq(url)).toEqual({ address, password });
});
