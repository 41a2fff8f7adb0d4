import { findTraces, type Traces, type UrlReads, watchUrlReads } from './in-page/marker.js';
import type { PassBrowser } from './pass-browser.js';
import { carries, type Exchange } from './traffic.js';
import { isInFragment, type UrlInput, withFragmentParameter, withValue } from './url-inputs.js';

const SENTINEL = 'sortie';
const OPTIONS = { script: `(${watchUrlReads.toString()})(${JSON.stringify(SENTINEL)})` };
/** How a firewall turns a request away. */
const BLOCKS = new Set([401, 403, 406]);
const DATA = new Set(['other', 'socket', 'message']);

/** One load of a page with a value in its URL. */
export interface Load {
  traces: Traces | undefined;
  /** Why the page may not have dealt with the value as it would for a user. */
  doubt: string | undefined;
}

/** The parameters that a view's scripts ask for, though no link may have them. */
export async function namesAskedAt(browser: PassBrowser, view: URL): Promise<Omit<UrlReads, 'hasFailed'>> {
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
      exchanges: open.traffic.take(),
    }),
    { ...OPTIONS, marker },
  );
  if (!seen) return { traces: undefined, doubt: doubt ?? 'The page could not be read.' };
  const { traces, exchanges } = seen;
  const ofTraffic = exchanges.map((exchange) => doubtAboutExchange(exchange, marker, traces)).find(Boolean);
  return { traces, doubt: doubt ?? ofTraffic ?? doubtAbout(traces, input) };
}

function doubtAboutExchange(exchange: Exchange, marker: string, { isShown }: Traces): string | undefined {
  const { request, status = 0, isWhole = true, refusal } = exchange;
  const name = request.isExternal ? request.url.host : request.url.pathname;
  const hasProbe = carries(request, marker);
  if (hasProbe && BLOCKS.has(status)) return `${name} turned the page's request with the probe away.`;
  if (request.kind === 'document' && !isWhole) return `${name} was cut off.`;

  // A page that shows the value did not need the request for that.
  if (isShown || !DATA.has(request.kind) || name === '/favicon.ico') return undefined;
  const hasFailed = refusal !== undefined || !isWhole || (status >= 400 && !hasProbe);
  return hasFailed
    ? `The page got no data from ${name}, and may write the value only once it has.`
    : undefined;
}

function doubtAbout({ url, isFiltered, isShown, hasFailed }: Traces, input: UrlInput): string | undefined {
  const { pathname } = input.url;
  const now = URL.parse(url);
  const route = isInFragment(input) && /^#[/!]/.test(input.name) ? input.name.replace(/\?.*/, '') : '';
  if (now?.origin !== input.url.origin || now.pathname !== pathname || !now.hash.startsWith(route))
    return `With a probe in ${input.name}, ${pathname} led the browser elsewhere.`;
  if (isFiltered) return `${pathname} writes ${input.name} as markup, through a filter that may have gaps.`;
  return hasFailed && !isShown
    ? `A script of ${pathname} failed, perhaps before it wrote ${input.name}.`
    : undefined;
}
