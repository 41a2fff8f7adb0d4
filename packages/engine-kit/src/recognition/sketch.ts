/**
 * A set of texts as its smallest hashes, in order (a bottom-k MinHash). It is enough to tell how much two sets
 * overlap, stays small for any page, and keeps none of the page's text.
 */
export type Sketch = number[];

export const SKETCH_SIZE = 48;

export const sketchOf = (texts: Iterable<string>): Sketch =>
  [...new Set(Array.from(new Set(texts), hashOf))].sort((one, other) => one - other).slice(0, SKETCH_SIZE);

/** FNV-1a, cut to 24 bits. Stored profiles hold these, so it cannot change. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 8;
}

export function overlapOf(one: Sketch, other: Sketch, ignored: readonly number[] = []) {
  // A full sketch says nothing of hashes above its last.
  const limit = Math.min(...[one, other].map((sketch) => sketch[SKETCH_SIZE - 1] ?? Infinity));
  const comparable = (sketch: Sketch) => sketch.filter((hash) => hash <= limit && !ignored.includes(hash));
  const [first, second] = [comparable(one), comparable(other)];

  const shared = first.filter((hash) => second.includes(hash)).length;
  const all = first.length + second.length - shared;
  return {
    shared,
    /** The Jaccard index: 1 for equal sets, also empty ones. */
    similarity: all === 0 ? 1 : shared / all,
    /** How much of the first set the second has. */
    containment: first.length === 0 ? 0 : shared / first.length,
  };
}
