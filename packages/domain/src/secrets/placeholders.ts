import { decodeLayer } from './decode-layer.js';

/** The built-in engine's markers, and the other words in the values that it probes with. */
const MARKER = /sortie\d{7,10}/;
const PROBE_WORD = /^(?:sortie\d{7,10}x?|1|https|invalid|javascript|script|style|textarea|title)$/;

/** Its asterisks, and the malformed value that draws out a stack trace. */
const FIXED_VALUE = /^(?:\*+|sortie(?:\[|%5B))$/;

const WORD = /[\p{L}\p{N}]+/gu;

/** What the built-in engine sent to a field, or the asterisks that it shows in place of a value. */
export function isPlaceholder(value: string): boolean {
  if (FIXED_VALUE.test(value)) return true;
  if (!MARKER.test(value)) return false;
  const words = (decodeLayer(value)?.text ?? value).match(WORD) ?? [];
  return words.every((word) => PROBE_WORD.test(word));
}
