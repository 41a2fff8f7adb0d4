import { createHash } from 'node:crypto';
import { isPage, type Observation, type OwnReplies, saysTheSame, whatWasSeen } from '@sortie/engine-kit';
import type { AppContext } from '../checks/check.js';
import type { Parameter } from '../crawl/surface.js';
import type { Page } from '../http/page.js';
import { observationOf } from '../recognition/observer.js';
import { isAnswer, isRefusal } from '../replies/answers.js';
import { resolveUrl, withParameter } from '../urls.js';

/** One value that was sent in a parameter, and what came back. */
export interface Attempt {
  value: string;
  page: Page | undefined;
  /** No firewall has a reason to stop it. */
  isHarmless?: boolean;
}

/** What keeps these replies from showing that the app itself dealt with every value, if anything does. */
export async function doubtAboutAttempts(
  parameter: Parameter,
  attempts: Attempt[],
  context: AppContext,
): Promise<string | undefined> {
  const { app, observer, isRevisit } = context;
  const path = parameter.url.pathname;
  const marker = markerFor(parameter);
  if (!app) return 'The app was not recognised.';

  const ordinary = await observer.look(parameter.url);
  let baseline =
    ordinary && (await isOwnOrdinary(app, ordinary, parameter, isRevisit)) ? ordinary : undefined;

  let wasRepeated = false;

  const harmlessFirst = attempts.toSorted(
    (one, other) => Number(!one.isHarmless) - Number(!other.isHarmless),
  );
  for (const { value, page, isHarmless } of harmlessFirst) {
    if (!page) return `${path} gave no reply to a probe.`;
    const seen = observationOf(page);
    const hasMarker = page.text.includes(marker);
    // Where the ordinary value fails too, a refusal shows that the probe was read only if it repeats the marker.
    const isDealtWith = isAnswer(page) && (hasMarker || !(parameter.hasFailed && isRefusal(page)));
    const isEchoed = repeats(page, value.slice(0, value.indexOf(marker) + marker.length));
    // A page that repeats harmless values, and not this one, may be a block page in the app's layout.
    const isDropped = wasRepeated && !hasMarker && isPage(seen) && baseline && !saysTheSame(baseline, seen);
    if (!isDealtWith || isDropped || !(await app.ownsProbeAnswer(seen, baseline, isEchoed))) {
      return `With a probe in ${parameter.name}, ${whatWasSeen(seen)}, which is not the app's answer to it.`;
    }
    if (isRevisit && seen.isCached && !hasMarker) return `${path} was answered from a cache.`;
    if (isHarmless) [baseline, wasRepeated] = [seen, hasMarker];
  }
  return undefined;
}

async function isOwnOrdinary(
  app: OwnReplies,
  ordinary: Observation,
  { name }: Parameter,
  isRevisit = false,
): Promise<boolean> {
  const { url, redirectsTo } = ordinary;
  // The page that it has moved to is probed in its turn.
  if (redirectsTo?.origin === url.origin && redirectsTo.searchParams.has(name)) return true;
  // Closing a finding takes evidence that the page is the app's. Elsewhere it is enough that nothing speaks against it.
  return isRevisit || !isPage(ordinary) ? app.ownsAnswer(ordinary) : app.ownsPage(url, ordinary);
}

/** After an `=` it is only the URL that is repeated, as any error page may do. */
const repeats = ({ text }: Page, value: string): boolean =>
  text
    .split(value)
    .slice(0, -1)
    .some((before) => !/(=|%3d)$/i.test(before.slice(-3)));

/** A copy in a cache that ignores the query looks just like a page that no longer reads the parameter. */
export async function doubtAboutStaticPage(
  parameter: Parameter,
  attempts: Attempt[],
  { app, observer }: AppContext,
): Promise<string | undefined> {
  const marker = markerFor(parameter);
  const pages = attempts.flatMap(({ page }) => page ?? []);
  const ordinary = await observer.look(parameter.url);
  if (!ordinary || !isPage(ordinary) || ordinary.shape.kind !== 'html') return undefined;
  if (pages.some(({ text }) => text.includes(marker))) return undefined;
  // Something that changes with every reply is no sign that the page read the value.
  const [first, ...others] = pages.map(observationOf);
  const isSteady = first && others.every((other) => saysTheSame(first, other));
  if (first && (!isPage(first) || first.shape.kind !== 'html' || (isSteady && !saysTheSame(ordinary, first))))
    return undefined;
  if (await app?.saysGone(ordinary)) return undefined;
  return `${parameter.url.pathname} gave the same page for every value of ${parameter.name}, as a cache that ignores the query would.`;
}

/** The same for a redirect that goes where its ordinary value says, whatever is sent. */
export async function doubtAboutStaticRedirect(
  { url, name }: Parameter,
  attempts: Attempt[],
  { client }: AppContext,
): Promise<string | undefined> {
  const ordinary = resolveUrl(url.searchParams.get(name), url);
  const goesThere = (page: Page | undefined) => page?.redirectsTo?.href === ordinary?.href;
  if (!ordinary || !attempts.every(({ page }) => goesThere(page))) return undefined;

  const isToStart = ordinary.pathname === '/';
  const other = await client.get(withParameter(url, name, isToStart ? '/home' : '/'));
  if (!goesThere(other)) return undefined;
  // Any fix falls back to the start page, so that is doubted only where a cache may keep the redirect.
  if (isToStart && other && !isCacheable(other)) return undefined;
  return `${url.pathname} gave the same redirect for every value of ${name}, as a cache that ignores the query would.`;
}

const isCacheable = ({ status, headers }: Page): boolean =>
  status === 301 ||
  status === 308 ||
  /max-?age=[1-9]/i.test(headers.get('cache-control') ?? '') ||
  Date.parse(headers.get('expires') ?? '') > Date.now();

/**
 * A word that means nothing to any app. It is the same in every scan, but differs between parameters, so
 * that a page which remembers one probe is not blamed for another.
 */
export function markerFor({ url, name }: Parameter): string {
  const digest = createHash('sha256').update(`${url.pathname} ${name}`).digest();
  return `sortie${digest.readUInt32BE()}`;
}
