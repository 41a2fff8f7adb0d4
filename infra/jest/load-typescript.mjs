// Node's module hooks for the tests. A relative import gives the source, and a workspace's name gives its build.
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { transformFileSync } from '@swc/core';

/** @type {import('node:module').ResolveHook} */
export function resolve(specifier, context, next) {
  if (specifier === '@jest/globals') return next(new URL('globals.mjs', import.meta.url).href);
  // From here, since the packages that it depends on cannot depend on it.
  if (specifier === '@sortie/testing') return next(specifier, { parentURL: import.meta.url });
  if (!specifier.startsWith('.') || !/\.ts(\?|$)/.test(context.parentURL ?? '')) return next(specifier);

  const source = new URL(specifier.replace(/(\.js)?$/, '.ts'), context.parentURL);
  if (!existsSync(source)) return next(specifier);
  // Such a module may add hooks, so each test file gets its own copy.
  if (source.pathname.includes('/test-support/')) source.search = new URL(context.parentURL ?? '').search;
  return next(source.href);
}

/** @type {import('node:module').LoadHook} */
export function load(url, _context, next) {
  if (!new URL(url).pathname.endsWith('.ts')) return next(url);
  const { code } = transformFileSync(fileURLToPath(url), { jsc: { target: 'es2022' }, sourceMaps: 'inline' });
  return { format: 'module', source: code, shortCircuit: true };
}
