import { MAX_DEPTH } from '../limits.js';
import type { Fields } from './json-values.js';

const [QUOTE, BACKSLASH] = [0x22, 0x5c];
const [OPEN_BRACKET, CLOSE_BRACKET, CLOSE_BRACE] = [0x5b, 0x5d, 0x7d];
export const OPEN_BRACE = 0x7b;

/** Far below the limits on what a parser may hold, which are not checked within such an object. */
const MAX_BYTES = 128 * 1024;

/**
 * Reads the object that opens at `start`, `depth` levels down, with `JSON.parse`, which is several times as fast as a
 * streaming parser. It gives nothing for one that is large, too deep, invalid, or not all within `bytes`.
 */
export function readWholeObject(
  bytes: Buffer,
  start: number,
  depth: number,
): { value: Fields; end: number } | undefined {
  const end = findEnd(bytes, start, MAX_DEPTH - depth);
  if (end === undefined) return undefined;
  try {
    return { value: JSON.parse(bytes.toString('utf8', start, end)) as Fields, end };
  } catch {
    return undefined;
  }
}

function findEnd(bytes: Buffer, start: number, maxDepth: number): number | undefined {
  const limit = Math.min(bytes.length, start + MAX_BYTES);
  let depth = 0;
  for (let at = start; at < limit; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) {
      for (at++; at < limit && bytes[at] !== QUOTE; at++) if (bytes[at] === BACKSLASH) at++;
    } else if (byte === OPEN_BRACE || byte === OPEN_BRACKET) {
      if (++depth > maxDepth) return undefined;
    } else if ((byte === CLOSE_BRACE || byte === CLOSE_BRACKET) && --depth === 0) {
      return at + 1;
    }
  }
  return undefined;
}
