import { expect, test } from '@jest/globals';
import { SCOPES } from '../callers.js';
import { allRoutes, routes } from './index.js';

const keysOf = (schema) => Object.keys(schema?.shape ?? {});

test('a route is named after its place, and no two share a method and path', () => {
  const places = Object.entries(routes).flatMap(([group, members]) =>
    Object.keys(members).map((key) => `${group}.${key}`),
  );
  expect(allRoutes.map(({ name }) => name)).toEqual(places);
  expect(new Set(allRoutes.map(({ method, path }) => method + path.replace(/:\w+/g, ':'))).size).toBe(
    allRoutes.length,
  );
});

test.each(allRoutes)(
  "$name declares its path's params, and no field twice",
  ({ path, params, query, body }) => {
    expect(keysOf(params)).toEqual([...path.matchAll(/:(\w+)/g)].map(([, name]) => name));
    const fields = [params, query, body].flatMap(keysOf);
    expect(fields).toEqual([...new Set(fields)]);
  },
);

test.each(allRoutes.filter(({ body }) => body))(
  '$name has an example that fits its schema',
  ({ body, example }) => {
    expect(body.safeParse(example).error).toBeUndefined();
  },
);

test('whatever a person may change is audited, and so is each way of signing in', () => {
  const mayChange = ({ method, access }) =>
    method !== 'GET' && access !== 'read' && [...SCOPES, 'admin'].includes(access);
  const signsIn = ({ method, path }) => method === 'POST' && path.startsWith('/session');
  expect(allRoutes.filter(({ audit }) => audit)).toEqual(
    allRoutes.filter((route) => mayChange(route) || signsIn(route)),
  );
});
