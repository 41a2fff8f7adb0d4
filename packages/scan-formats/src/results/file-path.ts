import { posix } from 'node:path';
import { unescape } from 'node:querystring';

export const isWebUrl = (location: string): boolean => /^https?:\/\//i.test(location);

/** One spelling for a file, whether it came as a URI, a Windows path or a relative one. */
export function toFilePath(location: string): string {
  const path = unescape(location).replaceAll('\\', '/');
  if (/^(?!file:)[a-z][a-z\d+.-]+:\/\//i.test(path)) return path;
  return posix
    .normalize(path.replace(/^file:(?:\/\/(?:localhost(?=\/))?)?/i, ''))
    .replace(/^\/?([a-z]):\//i, (_, drive: string) => `${drive.toUpperCase()}:/`);
}
