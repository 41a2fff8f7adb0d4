import {
  type ApiFlags,
  EXIT_CODES,
  ExitError,
  formatTable,
  listingGroup,
  note,
  report,
  type Style,
  UsageError,
} from '@sortie/cli';
import { type AdvisoryFeed, FEED_SOURCES, type FeedName, feedName } from '@sortie/contracts';
import { asMinute, numeral } from '@sortie/domain';
import { DownloadFailure } from '@sortie/guarded-http';
import { isRefusal } from '@sortie/sdk';
import { Argument } from 'commander';
import { type Admin, ADMIN_API_HELP, AdminApiCommand } from '../admin-api-command.js';
import { fromFolder, fromNetwork, type Source } from './sources.js';

interface UpdateFlags extends ApiFlags {
  from?: string;
}

const MIRRORS_HELP = `
Environment:
${Object.values(FEED_SOURCES)
  .map(({ setting, label }) => `  ${setting.padEnd(22)} a mirror of ${label}`)
  .join('\n')}`;

const COLUMNS: Record<string, (feed: AdvisoryFeed) => string> = {
  FEED: ({ name }) => name,
  DATE: ({ date }) => date ?? '',
  ENTRIES: ({ entries }) => numeral(entries),
  LOADED: ({ loadedAt }) => (loadedAt ? asMinute(loadedAt) : 'never'),
};

export const feedsCommand = () =>
  listingGroup('feeds', 'load the KEV, EPSS and Retire.js advisory feeds', (name) =>
    new AdminApiCommand(name).description('list the feeds, with what is loaded of each').callsAdminApi(list),
  )
    .addHelpText('after', ADMIN_API_HELP)
    .addCommand(
      new AdminApiCommand('update')
        .description('download the feeds, or read them from a folder, and load them')
        .addArgument(new Argument('[feeds...]', 'only these').choices(feedName.options))
        .option('--from <folder>', 'read their files from this folder, and download nothing')
        .addHelpText('after', MIRRORS_HELP)
        .callsAdminApi(update),
    );

function formatFeeds(feeds: AdvisoryFeed[], style: Style): string {
  const failures = feeds.flatMap(({ name, downloadError }) =>
    downloadError ? `${name}: ${downloadError}` : [],
  );
  return [formatTable(feeds, COLUMNS, style), ...failures].join('\n');
}

async function list(admin: Admin, flags: ApiFlags): Promise<void> {
  const { feeds } = await admin.listFeeds();
  report(flags, { feeds }, (style) => formatFeeds(feeds, style));
}

async function update(admin: Admin, flags: UpdateFlags, names: FeedName[] = []): Promise<void> {
  const sources = await findSources(flags, names);
  // A wrong token or address shows before anything is downloaded.
  await admin.listFeeds();

  const problems: string[] = [];
  for (const { name, read } of sources) {
    try {
      await admin.loadFeed({ name, file: await read() });
    } catch (error) {
      // One bad feed must not hold back the others.
      if (!isFaultOfFeed(error)) throw error;
      problems.push(`${name} is unchanged. ${error.message}`);
    }
  }
  await list(admin, flags);
  if (problems.length > 0) throw new ExitError(EXIT_CODES.unfinished, problems.join('\n'));
}

const isFaultOfFeed = (error: unknown): error is Error =>
  error instanceof DownloadFailure ||
  isRefusal(error, 'invalid_file') ||
  isRefusal(error, 'payload_too_large');

/** A folder may lack some of the feeds, unless they are asked for by name. */
async function findSources({ from: folder }: UpdateFlags, names: FeedName[]): Promise<Source[]> {
  const wanted = names.length > 0 ? [...new Set(names)] : feedName.options;
  if (folder === undefined) return wanted.map(fromNetwork);

  const sources = await fromFolder(folder, wanted);
  const missing = wanted.filter((name) => !sources.some((source) => source.name === name));
  if (missing.length === 0) return sources;
  const problem = `${folder} has no file for ${missing.join(', ')}.`;
  if (names.length > 0 || sources.length === 0) throw new UsageError(problem);
  note(problem);
  return sources;
}
