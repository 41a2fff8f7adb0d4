import { type AdvisoryFeed, type FeedName, feedName, type RetireJsFeed, routes } from '@sortie/contracts';
import { takeFile } from '@sortie/service-kit';
import { operation, type Tx } from '../context.js';
import { replaceFeed } from './replace-feed.js';

export const listFeeds = operation(routes.admin.listFeeds, async (_, { db }) => ({
  feeds: await Promise.all(feedName.options.map((name) => describeFeed(db, name))),
}));

export const loadFeed = operation(routes.admin.loadFeed, async ({ input: { name, file } }, context) => {
  await replaceFeed(context, name, await takeFile(context.bus, file));
  return { feed: await describeFeed(context.db, name) };
});

export async function readRetireJsFeed(tx: Tx): Promise<RetireJsFeed | undefined> {
  const feed = await tx.advisoryFeed.findUnique({ where: { name: 'retirejs' }, select: { content: true } });
  return feed?.content ? (JSON.parse(feed.content) as RetireJsFeed) : undefined;
}

async function describeFeed(tx: Tx, name: FeedName): Promise<AdvisoryFeed> {
  const feed = await tx.advisoryFeed.findUnique({ where: { name }, omit: { content: true } });
  return {
    name,
    loadedAt: feed?.loadedAt?.toISOString() ?? null,
    date: feed?.date ?? null,
    entries: feed?.entries ?? 0,
    downloadError: feed?.downloadError ?? null,
  };
}
