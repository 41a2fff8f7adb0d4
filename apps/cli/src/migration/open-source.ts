import { visibilityOfHost } from '@sortie/domain';
import { FileError, splitByProduct } from '@sortie/scan-formats';
import { UsageError } from '../exit-error.js';
import { openUpload } from '../input/files.js';
import { askSecretly } from '../input/prompt.js';
import { note } from '../output/terminal.js';
import { unlessBlank } from '../settings.js';
import { readApi } from './api-source.js';
import { DefectDojoApi } from './defectdojo-api.js';
import type { Source } from './types.js';

/** `given` is DefectDojo's URL, or the path of its export. */
export async function openSource(given: string): Promise<Source> {
  if (!/^https?:\/\//i.test(given)) return readExport(await openUpload(given));

  const url = URL.parse(given);
  if (!url || url.username || url.password || url.search || url.hash)
    throw new UsageError("Give DefectDojo's address, with no user name, password, query or fragment.");
  if (url.protocol === 'http:' && visibilityOfHost(url.hostname) !== 'localhost')
    note('This address is not https, so the token is sent unencrypted.');
  return readApi(new DefectDojoApi(url, await readToken()));
}

async function readToken(): Promise<string> {
  const given =
    unlessBlank(process.env.DEFECTDOJO_TOKEN) ??
    (process.stdin.isTTY ? unlessBlank(await askSecretly("DefectDojo's API v2 key: ")) : undefined);
  if (!given) throw new UsageError("Set DEFECTDOJO_TOKEN to an API v2 key of DefectDojo's.");
  // Its page shows the key as a whole header's value.
  const token = given.replace(/^Token\s+/i, '');
  if (token.startsWith('svc'))
    throw new UsageError("That is a key of Sortie's, and this needs DefectDojo's.");
  if (!/^[!-~]+$/.test(token))
    throw new UsageError('The token holds a character that no token has; copy it again.');
  return token;
}

async function readExport(upload: Blob): Promise<Source> {
  const { files, warnings } = await splitByProduct(upload.stream()).catch((error: unknown) => {
    throw error instanceof FileError ? new UsageError(error.message) : error;
  });
  for (const { message } of warnings) note(message);
  return {
    products: [...files].map(([name, file]) => ({ name, read: () => Promise.resolve({ file }) })),
    lacks: [
      'engagements, tests and tags',
      "acceptances' expiry dates, which the export lacks: each risk is accepted for good",
      "notes' authors and times, and private notes, which the export lacks",
    ],
  };
}
