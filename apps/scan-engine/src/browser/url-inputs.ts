import { MASK } from '@sortie/domain';
import { actionOf } from '../state-changing.js';
import { isClientRoute, withoutFragment } from './view-urls.js';

/**
 * A part of a URL that a link can choose. A finding's URL has no fragment, so a part of that is named by all that
 * comes before it: `#` for the whole, `#/notes/` for a route's last segment, `#/search?q=` for a parameter.
 */
export interface UrlInput {
  url: URL;
  name: string;
}

const MAX_NAME_LENGTH = 200;

export const isInFragment = ({ name }: UrlInput): boolean => name.startsWith('#');

/** What a view's URL shows, and the names that its scripts were seen to ask for. */
export function inputsOf(view: URL, asked: { query: string[]; fragment: string[] }): UrlInput[] {
  const url = withoutFragment(view);
  const { route, parameters } = partsOf(view);
  const inQuery = [...view.searchParams.keys(), ...asked.query].filter((name) => !name.startsWith('#'));
  const inFragment = [...parameters.keys(), ...asked.fragment].map(
    (name) => `${route ? `${route}?` : '#'}${encodeURIComponent(name)}=`,
  );

  return [
    ...inQuery.map((name) => ({
      url: url.searchParams.has(name) ? url : withValue({ url, name }, '1'),
      name,
    })),
    ...['#', ...(route ? [route.replace(/[^/!]*$/, '')] : []), ...inFragment].map((name) => ({ url, name })),
  ].filter(mayBeTried);
}

/** Also asked of a known finding, which must not be able to add a parameter or a route that acts. */
export function mayBeTried(input: UrlInput): boolean {
  const { url, name } = input;
  if (name.trim() === '' || name.length > MAX_NAME_LENGTH || name.includes(MASK)) return false;
  return isInFragment(input) ? !actionOf(name) : url.searchParams.has(name);
}

/** Escapes no more than `decodeURI` undoes, so that the value arrives whichever way a script decodes it. */
export function withValue(input: UrlInput, value: string): URL {
  const { url, name } = input;
  if (isInFragment(input)) return new URL(url.href + name + encodeURI(value));

  const isOther = (pair: string) => pair !== '' && !new URLSearchParams(pair).has(name);
  const changed = new URL(url);
  // Last, since a script may take all that follows the name.
  const others = url.search.slice(1).split('&').filter(isOther);
  changed.search = [...others, `${encodeURIComponent(name)}=${encodeURI(value)}`].join('&');
  return changed;
}

/** The view with one more parameter in its fragment. */
export function withFragmentParameter(view: URL, name: string): URL {
  const { route, parameters } = partsOf(view);
  parameters.append(name, '1');
  return new URL(`${withoutFragment(view).href}${route ? `${route}?` : '#'}${parameters.toString()}`);
}

function partsOf(view: URL): { route: string | undefined; parameters: URLSearchParams } {
  const [route = '', ...query] = view.hash.split('?');
  if (isClientRoute(view)) return { route, parameters: new URLSearchParams(query.join('?')) };
  return {
    route: undefined,
    parameters: new URLSearchParams(view.hash.includes('=') ? view.hash.slice(1) : ''),
  };
}
