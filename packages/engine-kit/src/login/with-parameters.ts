/** The other parameters keep their spelling, which `searchParams` would rewrite. */
export function withParameters(url: URL, parameters: Record<string, string>): URL {
  const added = new URLSearchParams(parameters);
  if (added.size === 0) return url;
  const isReplaced = (pair: string) => [...new URLSearchParams(pair).keys()].some((name) => added.has(name));
  const kept = url.search
    .slice(1)
    .split('&')
    .filter((pair) => pair !== '' && !isReplaced(pair));
  const changed = new URL(url);
  changed.search = [...kept, added.toString()].join('&');
  return changed;
}
