import type { CheckContext } from '../checks/check.js';
import { ANY_TEXT } from '../crawl/form-submission.js';
import type { Page } from '../http/page.js';
import { headingsOf } from '../markup/html.js';
import { textOf, wordsIn } from './comparison.js';
import { Visitor } from './visitor.js';

const wordsOn = (page: Page): string[] => wordsIn(textOf(page)).filter((word) => !/\d/.test(word));

const ownWordsOn = (page: Page): string[] => wordsIn(textOf(page)).filter((word) => word.includes(ANY_TEXT));

/** Where it ends, how it answers and what it is called. */
const headOf = ({ url, status, html }: Page): string =>
  `${url.pathname} ${status} ${html ? headingsOf(html).join().replace(/\d/g, '') : ''}`;

/**
 * A form may change a setting or the session without a word that says so. The start page shows most such changes, so
 * it is read before a form is sent. Gives a function that says whether it has changed since.
 */
export async function watchStartPage({ client, scope }: CheckContext): Promise<() => Promise<boolean>> {
  const look = () => new Visitor(client).open(scope.start);
  // Twice, to learn which of its words come and go by themselves.
  const [first, second] = [await look(), await look()];
  if (!first || !second) return () => Promise.resolve(false);
  const again = new Set(wordsOn(second));
  const steady = wordsOn(first).filter((word) => again.has(word));
  const hasSteadyHead = headOf(first) === headOf(second);

  const differs = (now: Page | undefined) => {
    if (!now || now.status === 429) return false;
    if (hasSteadyHead && headOf(now) !== headOf(second)) return true;
    // A list of the latest entries loses some to the scan's own.
    if (ownWordsOn(now).some((word) => !ownWordsOn(second).includes(word))) return false;
    const words = new Set(wordsOn(now));
    return steady.some((word) => !words.has(word));
  };
  return async () => differs(await look()) && differs(await look());
}
