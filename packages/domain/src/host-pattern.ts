import { matchesWildcards } from './wildcards.js';

const PATTERN = /^(?<host>\[[\da-f:.]+\]|[\w*-]+(?:\.[\w*-]+)*)(?::(?<port>\d{1,5}))?$/;

/** A host in lower case, with a port or for any port. Its last two labels and an IP address take no `*`. */
export function isHostPattern(pattern: string): boolean {
  const { host, port = '1' } = PATTERN.exec(pattern)?.groups ?? {};
  if (host === undefined || Number(port) < 1 || Number(port) > 65_535) return false;
  if (!host.includes('*')) return URL.canParse(`http://${host}`);
  return /\.[\w-]+\.[\w-]*[a-z][\w-]*$/.test(host);
}

/** `*` stands for any text within one label, so a pattern never reaches past the domain that it names. */
export function matchesHostPattern(url: URL, pattern: string): boolean {
  const { host = '', port } = PATTERN.exec(pattern)?.groups ?? {};
  if (port !== undefined && Number(port) !== portOf(url)) return false;
  if (!host.includes('*')) return URL.parse(`http://${host}`)?.hostname === url.hostname;

  const [wanted, given] = [host.split('.'), url.hostname.split('.')];
  return (
    wanted.length === given.length && given.every((label, at) => matchesWildcards(label, wanted[at] ?? ''))
  );
}

export const portOf = (url: URL): number => Number(url.port || (url.protocol === 'https:' ? 443 : 80));
