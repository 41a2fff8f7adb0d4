import { findTraces, type Traces, type UrlReads, watchUrlReads } from './in-page/marker.js';
import type { PassBrowser } from './pass-browser.js';
import { isInFragment, type UrlInput, withFragmentParameter, withValue } from './url-inputs.js';

const SENTINEL = 'sortie';
const OPTIONS = { script: `(${watchUrlReads.toString()})(${JSON.stringify(SENTINEL)})` };
/** How a firewall turns a request away. */
const BLOCKS = new Set([401, 403, 406]);

/** One load of a page with a value in its URL. */
export interface Load {
  traces: Traces | undefined;
  /** Why the page may not have dealt with the value as it would for a user. */
  doubt: string | undefined;
}

/** The parameters that a view's scripts ask for, though no link may have them. */
export async function namesAskedAt(browser: PassBrowser, view: URL): Promise<Omit<UrlReads, 'hasThrown'>> {
  const { value } = await browser.open(
    withFragmentParameter(view, SENTINEL),
    (open) => open.step(() => open.page.evaluate(() => window.sortieUrlReads)),
    OPTIONS,
  );
  return value ?? { query: [], fragment: [] };
}

export async function loadWith(
  browser: PassBrowser,
  input: UrlInput,
  value: string,
  marker: string,
): Promise<Load> {
  const { value: seen, doubt } = await browser.open(
    withValue(input, value),
    async (open) => ({
      traces: await open.step(() => open.page.evaluate(findTraces, marker)),
      blocked: open.traffic
        .take()
        .find(
          ({ request: { url, body }, status = 0 }) =>
            BLOCKS.has(status) && (url.href.includes(marker) || body.includes(marker)),
        ),
    }),
    OPTIONS,
  );
  if (!seen) return { traces: undefined, doubt: doubt ?? 'The page could not be read.' };
  const { traces, blocked } = seen;
  const ofBlock = blocked && `${blocked.request.url.pathname} turned the page's request with the probe away.`;
  return { traces, doubt: doubt ?? ofBlock ?? doubtAbout(traces, input) };
}

function doubtAbout({ url, isFiltered, isShown, hasThrown }: Traces, input: UrlInput): string | undefined {
  const { pathname } = input.url;
  const now = URL.parse(url);
  const route = isInFragment(input) && /^#[/!]/.test(input.name) ? input.name.replace(/\?.*/, '') : '';
  if (now?.origin !== input.url.origin || now.pathname !== pathname || !now.hash.startsWith(route))
    return `With a probe in ${input.name}, ${pathname} led the browser elsewhere.`;
  if (isFiltered) return `${pathname} writes ${input.name} as markup, through a filter that may have gaps.`;
  return hasThrown && !isShown
    ? `A script of ${pathname} failed, perhaps before it wrote ${input.name}.`
    : undefined;
}
