import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { reasonOf, unlessBlank, UsageError } from '@sortie/cli';
import { FEED_SOURCES, type FeedName, MAX_FEED_BYTES, SORTIE_VERSION } from '@sortie/contracts';
import { download } from '@sortie/guarded-http';

/** Where one feed's file comes from. Making one downloads nothing. */
export interface Source {
  name: FeedName;
  read: () => Promise<Uint8Array>;
}

/** As they are published, or after the feed. */
const FILE_NAMES: Record<FeedName, RegExp> = {
  kev: /^(known_exploited_vulnerabilities|kev)\.json(\.gz)?$/,
  epss: /^epss(_scores)?(-.+)?\.csv(\.gz)?$/,
  retirejs: /^(jsrepository(-v\d+)?|retirejs)\.json(\.gz)?$/,
};

export function fromNetwork(name: FeedName): Source {
  const { setting, url } = FEED_SOURCES[name];
  const mirror = unlessBlank(process.env[setting]);
  if (mirror !== undefined && !/^https?:$/.test(URL.parse(mirror)?.protocol ?? ''))
    throw new UsageError(`${setting} must be a URL that starts with https:// or http://.`);
  const options = {
    maxBytes: MAX_FEED_BYTES,
    userAgent: `Sortie/${SORTIE_VERSION}`,
    mayBePrivate: mirror !== undefined,
  };
  return { name, read: () => download(mirror ?? url, options) };
}

/** Those of the feeds that the folder has a file for. */
export async function fromFolder(folder: string, names: readonly FeedName[]): Promise<Source[]> {
  const cannotRead = (path: string) => (error: unknown) => {
    throw new UsageError(`Cannot read ${path}: ${reasonOf(error)}.`);
  };
  const files = await readdir(folder).catch(cannotRead(folder));

  return names.flatMap((name) => {
    const [file, other] = files.filter((each) => FILE_NAMES[name].test(each));
    if (!file) return [];
    if (other) throw new UsageError(`${folder} has both ${file} and ${other}. Leave one file for ${name}.`);
    const path = join(folder, file);
    return [{ name, read: () => readFile(path).catch(cannotRead(path)) }];
  });
}
