/** The most that any list gives at once. */
const PAGE_SIZE = 100;

type Page<Name extends string> = Record<Name, object[]> & { totalPages: number };

/**
 * Every item of a paginated list, fetched as it is needed:
 * `eachItem('targets', (page) => client.targets.list(page))`.
 * An item that a newer one pushes on to the next page is given only once. Items that have no `id` need a `keyOf`.
 */
export async function* eachItem<Name extends string, Reply extends Page<Name>>(
  name: Name,
  fetchPage: (page: { page: number; limit: number }) => Promise<Reply>,
  keyOf: (item: Reply[Name][number]) => string = (item) => (item as { id: string }).id,
): AsyncGenerator<Reply[Name][number]> {
  const given = new Set<string>();
  for (let page = 1, totalPages = 1; page <= totalPages; page++) {
    const reply = await fetchPage({ page, limit: PAGE_SIZE });
    totalPages = reply.totalPages;
    const items: Reply[Name][number][] = reply[name];
    for (const item of items) {
      const key = keyOf(item);
      if (!given.has(key)) yield item;
      given.add(key);
    }
  }
}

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
