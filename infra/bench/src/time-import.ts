import type { Account } from './account.js';
import { timed } from './timing.js';

/** From the start of the upload until a page of the scan's findings has been read. */
export const timeImport = (
  account: Account,
  targetId: string,
  file: string,
  count: number,
): Promise<number> =>
  timed(async () => account.checkReadable((await account.importFile(targetId, file)).scan.id, count));
