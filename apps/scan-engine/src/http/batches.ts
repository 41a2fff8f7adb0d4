/** The most requests that are ever in flight. */
export const BATCH_SIZE = 4;

/** Works on a few items at once, but yields in the items' order, so that two scans of one app agree. */
export async function* inBatches<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Promise<Result | undefined>,
): AsyncGenerator<Result> {
  for (let from = 0; from < items.length; from += BATCH_SIZE) {
    const results = await Promise.all(items.slice(from, from + BATCH_SIZE).map(work));
    for (const result of results) if (result !== undefined) yield result;
  }
}
