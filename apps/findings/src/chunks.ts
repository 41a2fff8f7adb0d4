/** Few enough rows that reading or writing them does not hold up the process's other requests. */
export const ROWS_PER_CHUNK = 2000;

export function* inChunks<Item>(items: readonly Item[], size = ROWS_PER_CHUNK): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}
