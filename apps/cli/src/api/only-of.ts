import { UsageError } from '../exit-error.js';

/** The one match, if there is any. Several are listed for the user to choose from. */
export function onlyOf<Item extends { id: string }>(
  matches: Item[],
  problem: string,
  describe: (item: Item) => string,
) {
  if (matches.length <= 1) return matches[0];
  const choices = matches.map((match) => `  ${match.id}  ${describe(match)}`);
  throw new UsageError([`${problem}. Name one by its id:`, ...choices].join('\n'));
}
