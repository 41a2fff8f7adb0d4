import { routeOf } from '@sortie/domain';
import { whatWasSeen } from '@sortie/engine-kit';
import type { Traces } from '../browser/in-page/marker.js';
import { type Load, loadWith, namesAskedAt } from '../browser/marker-loads.js';
import { inputsOf, isInFragment, mayBeTried, type UrlInput, withValue } from '../browser/url-inputs.js';
import { withoutFragment } from '../browser/view-urls.js';
import type { Page } from '../http/page.js';
import { destinationsIn, SCRIPT_SCHEME } from '../markup/active-content.js';
import { ifPageIsOwn } from '../revisits/revisit-page.js';
import { endOf } from '../revisits/visits.js';
import { type Attempt, doubtAboutAttempts, markerFor } from '../verdicts/parameter-replies.js';
import { identityOf, type Rule, type Sighting, type Verdict } from '../verdicts/verdict.js';
import type { AppContext, Check, ProbeContext } from './check.js';
import { reflection } from './reflection.js';

const RULE: Rule = {
  id: 'dom-xss',
  title: 'A script writes part of the URL into the page unescaped',
  scope: 'page',
  cweId: 'CWE-79',
  cvssVector: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:C/C:L/I:L/A:N',
  description:
    "The page's own script turns a value from the URL into markup or into a link's address, so a crafted link can change the page and, unless a Content Security Policy stops it, run a script as the visitor. The server may never see the value. The scan showed this in a browser with an inert marker, and ran nothing.",
  remediation:
    'Write the value with textContent or setAttribute, and not with innerHTML, document.write or their like in a framework. Where markup is needed, pass it through a sanitiser such as DOMPurify. In a link, allow only http and https URLs.',
};

/** A library that reads the URL is on every page of a site, and most of those pages do nothing with it. */
const MAX_PLAIN_PAGES_PER_SCRIPTS = 10;

interface Trial {
  valueOf: (marker: string) => string;
  /** Whether it is worth a load, by what became of the first trial. */
  suits: (first: Traces) => boolean;
  effectIn: (traces: Traces, marker: string) => string | undefined;
}

const handlerIn = ({ withHandler }: Traces, marker: string) =>
  withHandler && `A <${withHandler.slice(0, 50)}> element now has an on${marker} attribute.`;

/** Each adds what any sanitiser would remove, and what does nothing: no such event fires, and the URL is a comment. */
const TRIALS: Trial[] = [
  // Without a slash or an equals sign, at which a router or a script may split it.
  { valueOf: (m) => `${m}"'on${m} on${m}><${m} on${m}>`, suits: () => true, effectIn: handlerIn },
  {
    valueOf: (m) => `${m}--></title></textarea></style></script></noscript></select><${m} on${m}>`,
    suits: ({ isEnclosed }) => isEnclosed,
    effectIn: handlerIn,
  },
  {
    valueOf: (m) => `${SCRIPT_SCHEME}//${m}`,
    suits: ({ choosesUrl }) => choosesUrl,
    effectIn: ({ withScriptUrl }) =>
      withScriptUrl && `A <${withScriptUrl.slice(0, 50)}> element now leads to that ${SCRIPT_SCHEME} URL.`,
  },
];

export const domXss: Check = {
  name: 'DOM XSS',
  rules: [RULE],

  async *probe(context) {
    const { browser, client, results, revisits } = context;
    const views = viewsToTry(context);
    if (views.length === 0 || !(await browser.isAvailable())) return;

    const inputs = new Map<string, UrlInput>();
    const inputsAt = async (view: URL) => inputsOf(view, await namesAskedAt(browser, view));
    for await (const found of client.inBatches(views, inputsAt)) {
      for (const input of found) {
        const location = { rule: RULE, url: input.url, parameter: input.name };
        const isReported = reflection.rules.some((rule) => results.hasFound({ ...location, rule }));
        const key = identityOf(location);
        if (!isReported && !revisits.has(location) && !inputs.has(key)) inputs.set(key, input);
      }
    }
    yield* client.inBatches([...inputs.values()], (input) => tryInput(context, input));
  },

  async revisit({ url, parameter: name }, context) {
    if (name === undefined || !mayBeTried({ url, name })) return undefined;
    const trail = await context.visits.trailFrom(url);
    const verdict =
      endOf(trail).outcome === 'gone' ? verdictOn({ url, name }) : await tryInput(context, { url, name });
    return ifPageIsOwn(verdict, context);
  },
};

function viewsToTry({ surface }: ProbeContext): URL[] {
  const plainPages = new Map<string, Set<string>>();
  return surface.views.items.filter((view) => {
    const readers = surface.urlReaders.of(withoutFragment(view));
    if (!readers) return false;
    if (readers.isInline || view.search || view.hash) return true;
    const key = readers.scripts.join(' ');
    const routes = (plainPages.get(key) ?? new Set()).add(routeOf(view));
    plainPages.set(key, routes);
    return routes.size <= MAX_PLAIN_PAGES_PER_SCRIPTS;
  });
}

const verdictOn = ({ url, name }: UrlInput, doubt?: string, sightings: Sighting[] = []): Verdict => ({
  url,
  method: 'GET',
  parameter: name,
  sightings,
  covered: doubt ? [] : [RULE],
  doubt,
});

const markerOf = ({ url, name }: UrlInput, purpose: string) =>
  markerFor({ url, name: `${name} ${purpose}`, hasFailed: false });

async function tryInput(context: AppContext, input: UrlInput): Promise<Verdict> {
  const marker = markerOf(input, 'trial');
  const loads: Load[] = [];
  const attempts: Attempt[] = [];

  for (const trial of TRIALS) {
    const first = loads[0];
    if (first && !(first.traces && trial.suits(first.traces))) continue;
    const value = trial.valueOf(marker);
    const load = await loadWith(context.browser, input, value, marker);
    loads.push(load);
    if (!load.traces) break;

    // The server never sees a fragment.
    if (!isInFragment(input))
      attempts.push({ value, page: await context.client.get(withValue(input, value)) });
    if (!trial.effectIn(load.traces, marker)) continue;
    if (await mayComeFromServer(context, load.traces, marker))
      return verdictOn(
        input,
        `The server of ${input.url.pathname} may itself write ${input.name} unescaped.`,
      );
    return confirm(context, input, trial);
  }
  const doubt = loads.find((load) => load.doubt)?.doubt ?? (await doubtAboutPage(context, input, attempts));
  return verdictOn(input, doubt);
}

/** Judged by the document that the browser ended on, to which a redirect or a script may have passed the value. */
async function mayComeFromServer(
  { client }: AppContext,
  { loadedFrom }: Traces,
  marker: string,
): Promise<boolean> {
  const url = withoutFragment(new URL(loadedFrom));
  const page = await client.get(url);
  return !page || isWrittenByServer(page, marker);
}

const isWrittenByServer = ({ html }: Page, marker: string): boolean =>
  html !== undefined &&
  (html.tags.some(({ attributes }) =>
    [...attributes.keys()].some((name) => name.startsWith(`on${marker}`)),
  ) ||
    destinationsIn(html.tags).some((url) => url.startsWith(`${SCRIPT_SCHEME}//${marker}`)));

/** With a new marker, which the page cannot have kept from before: alone as the control, and then in the trial. */
async function confirm({ browser }: AppContext, input: UrlInput, trial: Trial): Promise<Verdict> {
  const marker = markerOf(input, 'proof');
  const value = trial.valueOf(marker);
  const { traces: control } = await loadWith(browser, input, marker, marker);
  const { traces } = await loadWith(browser, input, value, marker);
  const effect = control && !trial.effectIn(control, marker) && traces && trial.effectIn(traces, marker);
  if (!effect)
    return verdictOn(input, `What ${input.url.pathname} did with ${input.name} could not be repeated.`);

  const sent = isInFragment(input) ? `the fragment ${input.name}${value}` : `${input.name}=${value}`;
  return verdictOn(input, undefined, [
    {
      rule: RULE,
      evidence: `Opened the page with ${sent}\n${effect}\nThe server's reply lacks it, and so does the page with a plain value.`,
      reproduction: [
        `Open ${withValue(input, value).href} in a new tab of a browser.`,
        `Find ${marker} among the page's elements in the developer tools, and see that it is not text.`,
      ],
    },
  ]);
}

async function doubtAboutPage(context: AppContext, input: UrlInput, attempts: Attempt[]) {
  const { app, observer } = context;
  if (!app) return 'The app was not recognised.';
  if (!isInFragment(input)) return doubtAboutAttempts({ ...input, hasFailed: false }, attempts, context);
  const seen = await observer.look(input.url);
  if (!seen) return `${input.url.pathname} gave no reply.`;
  const isOwn = !seen.obstacle && (await app.ownsPage(input.url, seen));
  return isOwn ? undefined : `${whatWasSeen(seen)}, which is not one of the app's pages.`;
}
