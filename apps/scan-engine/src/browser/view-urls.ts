import { routeOf } from '@sortie/domain';
import { shapeOf } from '../crawl/frontier.js';

// A view is what the browser shows at a URL, whose fragment may choose it.

export const withoutFragment = (url: URL): URL => new URL(url.href.replace(/#.*/, ''));

/** Whether the fragment is written as a route, as in `#/orders` or `#!orders`. */
export const isClientRoute = ({ hash }: URL): boolean => /^#[/!]/.test(hash);

/** Shared by the URLs that differ only in ids or data. */
export function shapeOfView(url: URL): string {
  const [path = ''] = url.hash.slice(1).split(/[?&=]/);
  return `${url.origin}${shapeOf(url)}#${routeOf({ pathname: path.replace(/^!?\/?/, '') })}`;
}
