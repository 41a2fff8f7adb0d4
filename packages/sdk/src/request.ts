import type { Route } from '@sortie/contracts';

/** Sorts one object of arguments into the path, query and body that the route declares. */
export function toHttpRequest(route: Route, input: object = {}) {
  const values = new Map<string, unknown>(Object.entries(input).filter(([, value]) => value !== undefined));
  const take = (name: string): string => {
    const value = String(values.get(name));
    values.delete(name);
    return value;
  };

  const path = route.path.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(take(name)));
  const query = new URLSearchParams();
  for (const name of Object.keys(route.query?.shape ?? {})) {
    if (values.has(name)) query.set(name, take(name));
  }
  return {
    method: route.method,
    /** With the query string, without the version prefix. */
    path: query.size > 0 ? `${path}?${query.toString()}` : path,
    body: route.body && Object.fromEntries(values),
    ...(route.maxUploadBytes && { file: values.get('file') as Blob | Uint8Array | string }),
  };
}

/** Takes the server's address with or without its version prefix. */
export function toApiBase(baseUrl: string): string {
  const base = baseUrl.trim().replace(/\/+$/, '');
  if (!/^https?:\/\//i.test(base) || !URL.canParse(base)) {
    throw new TypeError(`The server's address must be an http or https URL, not "${baseUrl}".`);
  }
  return base.endsWith('/v1') ? base : `${base}/api/v1`;
}
