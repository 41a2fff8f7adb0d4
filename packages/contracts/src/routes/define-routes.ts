import { z } from 'zod';
import { id } from '../fields.js';
import type { Route } from '../operation.js';

/** The names of a path's parameters. */
type NamesIn<Path> = Path extends `${string}:${infer Name}/${infer Rest}`
  ? Name | NamesIn<Rest>
  : Path extends `${string}:${infer Name}`
    ? Name
    : never;

type IdParams<Name extends string> = [Name] extends [never]
  ? unknown
  : { params: z.ZodObject<Record<Name, typeof id>> };

type Completed<Own extends Pick<Route, 'path'>, Shared> = Own &
  Omit<Shared & Pick<Route, 'name'> & IdParams<NamesIn<Own['path']>>, keyof Own>;

function idParamsOf(path: string): z.ZodObject | undefined {
  const names = path.match(/(?<=:)\w+/g);
  return names ? z.object(Object.fromEntries(names.map((name) => [name, id]))) : undefined;
}

/**
 * Each route is named `group.key`, and has whatever is `shared` unless it says otherwise.
 * Its path's parameters are ids, unless it declares `params`.
 */
export function defineRoutes<
  const Shared extends Partial<Route>,
  const Members extends Record<
    string,
    Omit<Route, 'name' | keyof Shared> & Partial<Route> & Pick<Route, 'path'>
  >,
>(group: string, shared: Shared, members: Members) {
  const routes = Object.entries(members).map(([key, own]) => [
    key,
    { name: `${group}.${key}`, params: idParamsOf(own.path), ...shared, ...own },
  ]);
  return Object.fromEntries(routes) as { [Key in keyof Members]: Completed<Members[Key], Shared> };
}
