import { FEED_SOURCES, type FeedName, feedName, MAX_FEED_BYTES, SORTIE_VERSION } from '@sortie/contracts';
import { download, DownloadFailure } from '@sortie/guarded-http';
import { addSeconds, DAY, HOUR, MINUTE, repeat, ServiceError } from '@sortie/service-kit';
import type { Context } from '../context.js';
import type { Settings } from '../settings.js';
import { kysely } from '../store/sql.js';
import { replaceFeed } from './replace-feed.js';

const RETRY_SECONDS = HOUR;

export function downloadFeedsDaily(context: Context, settings: Settings): void {
  repeat(context, 'Downloading the feeds', MINUTE, async (stopping) => {
    for (const name of feedName.options) {
      if (!stopping.aborted && (await claim(context, name))) await update(context, settings, name, stopping);
    }
  });
}

/** Of replicas that ask at once, one gets it. Should that one fail or die, the download is due again soon. */
async function claim({ db, clock }: Context, name: FeedName): Promise<boolean> {
  const now = clock.now();
  const downloadDueAt = addSeconds(now, RETRY_SECONDS);
  const claimed = await kysely(db)
    .insertInto('advisoryFeeds')
    .values({ name, downloadDueAt })
    .onConflict((on) =>
      on
        .column('name')
        .doUpdateSet({ downloadDueAt })
        .where((row) =>
          row('advisoryFeeds.downloadDueAt', 'is', null).or('advisoryFeeds.downloadDueAt', '<=', now),
        ),
    )
    .returning('name')
    .executeTakeFirst();
  return claimed !== undefined;
}

async function update(context: Context, settings: Settings, name: FeedName, signal: AbortSignal) {
  const { db, clock, log } = context;
  const { setting, url } = FEED_SOURCES[name];
  const mirror = settings[setting];
  try {
    const bytes = await download(mirror ?? url, {
      maxBytes: MAX_FEED_BYTES,
      userAgent: `Sortie/${SORTIE_VERSION}`,
      mayBePrivate: mirror !== undefined,
      signal,
    });
    await replaceFeed(context, name, bytes);
    await db.advisoryFeed.updateMany({
      where: { name },
      data: { downloadDueAt: addSeconds(clock.now(), DAY) },
    });
  } catch (error) {
    if (!(error instanceof DownloadFailure || error instanceof ServiceError)) throw error;
    if (signal.aborted) return;
    log.warn({ feed: name, reason: error.message }, 'Could not update a feed, and will try again in an hour');
    await db.advisoryFeed.updateMany({ where: { name }, data: { downloadError: error.message } });
  }
}
