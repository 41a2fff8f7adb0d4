import { createHash } from 'node:crypto';
import type { Parameter } from '../crawl/surface.js';

/**
 * A word that means nothing to any app. It is the same in every scan, but differs between parameters, so
 * that a page which remembers one probe is not blamed for another.
 */
export function markerFor({ url, name }: Parameter): string {
  const digest = createHash('sha256').update(`${url.pathname} ${name}`).digest();
  return `sortie${digest.readUInt32BE()}`;
}
