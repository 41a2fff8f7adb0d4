/** The first items of a paginated list, without asking for a page beyond them. */
export async function collect<Item>(
  items: AsyncIterable<Item>,
  { limit = Infinity, where }: { limit?: number; where?: (item: Item) => boolean } = {},
): Promise<Item[]> {
  const collected: Item[] = [];
  for await (const item of items) {
    if (where?.(item) ?? true) collected.push(item);
    if (collected.length >= limit) break;
  }
  return collected;
}
