import type { MergedFinding } from '../store/columns.js';

/** A web URL has a port even where it names none. A bare host, as in `app.example/login`, need not have one. */
const HAS_PORT = /^(https?:\/\/|[^/?#]*:\d+([/?#]|$))/i;

/** An app on the default ports answers on both. */
const ownPortOf = ({ port }: URL): string => (port === '80' || port === '443' ? '' : port);

export function isOnTarget(
  { location, affectedUrl }: Pick<MergedFinding, 'location' | 'affectedUrl'>,
  target: URL,
): boolean {
  const url = URL.parse(location);
  if (url?.hostname !== target.hostname) return false;
  return !HAS_PORT.test(affectedUrl) || ownPortOf(url) === ownPortOf(target);
}
