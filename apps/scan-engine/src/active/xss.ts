import type { Tag } from '@sortie/engine-kit';
import { isShown, type Page } from '../http/page.js';
import { withoutQuery } from '../urls.js';
import { markupTrial, plainValueOf, trialsFor } from '../verdicts/reflection-trials.js';
import type { Rule } from '../verdicts/verdict.js';
import { newMarker, type Outcome, type Probe, type Test } from './probe.js';
import { isLookup } from './purpose.js';

const REMEDIATION =
  'Escape the value for the place where it is written, best by a template engine that always does. In a script or event handler, pass it in a data attribute. In a link, allow only http and https URLs.';

const REFLECTED_RULE: Rule = {
  id: 'reflected-xss',
  title: 'A posted value or a path is written into the reply unescaped',
  scope: 'page',
  cweId: 'CWE-79',
  cvssVector: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:C/C:L/I:L/A:N',
  description:
    "The value becomes part of the reply's markup or of a script. Whoever can make a visitor's browser send the request can change the page and, unless a Content Security Policy stops it, run a script as the visitor. The scan showed this with an inert marker and ran nothing.",
  remediation: REMEDIATION,
};

const STORED_RULE: Rule = {
  id: 'stored-xss',
  title: 'A stored value is written into a page unescaped',
  scope: 'page',
  cweId: 'CWE-79',
  cvssVector: 'CVSS:3.1/AV:N/AC:L/PR:L/UI:R/S:C/C:H/I:L/A:N',
  description:
    'The app keeps the value, and it becomes part of the markup or of a script on a later visit. Unless a Content Security Policy stops it, whoever sends it can run a script as everybody who opens that page. The scan stored an inert marker and ran nothing.',
  remediation: `${REMEDIATION} Then remove the markers that the scan stored, which start with "sortie".`,
};

/** Sends a value, and gives the pages that may show it. */
type Show = (value: string, marker: string, isPlain: boolean) => Promise<Page[]>;

interface Hit {
  value: string;
  marker: string;
  effect: string;
  page: Page;
}

export const reflectedXss: Test = {
  rule: REFLECTED_RULE,
  // The query of a GET is `unescaped-reflection`'s.
  appliesTo: ({ method }, { place }) => method !== 'GET' || place === 'path',
  async run(probe) {
    const { request, context, ordinary, showingPages } = probe.subject;
    const show: Show = async (value, _, isHarmless) =>
      [(await probe.send(value, { isHarmless })) ?? []].flat();
    const { hit, isRepeated, doubt } = await tryTwice(probe, show, { needsEcho: false });
    if (!hit) {
      const isSilent = context.isRevisit && ordinary.html && ordinary.status < 400 && !isRepeated;
      const silence = `${request.url.pathname} no longer repeats ${probe.input.name}, which proves no fix.`;
      return { doubt: doubt ?? (isSilent ? silence : undefined) };
    }
    // A page that lists what was posted has it in the reply too.
    const later = isLookup(request) ? [] : await showingPages.read(hit.page, [request.page ?? []].flat());
    if (later.some(({ text }) => text.includes(hit.marker)))
      return { doubt: `${probe.input.name} is stored, not only repeated.` };
    return outcomeOf(hit, probe, 'the reply');
  },
};

export const storedXss: Test = {
  rule: STORED_RULE,
  appliesTo: (request, { place }) => !isLookup(request) && place !== 'path',
  async run(probe) {
    const { showingPages, request } = probe.subject;
    let showing: URL[] = [];
    const show: Show = async (value, marker, isHarmless) => {
      const reply = await probe.send(value, { isHarmless });
      if (!reply) return [];
      if (!isHarmless) return showingPages.read(reply, showing);
      const pages = await showingPages.find(marker, probe.input, reply);
      showing = pages.map(({ url }) => url);
      return pages;
    };
    const { hit, isRepeated, doubt } = await tryTwice(probe, show, { needsEcho: true });
    if (hit) return outcomeOf(hit, probe, withoutQuery(hit.page.url));
    const subject = `${request.url.pathname} stores in ${probe.input.name}`;
    if (!isRepeated) return { doubt: `No page was found to show what ${subject}.` };
    const { unread } = showingPages;
    return { doubt: unread ? `${unread.pathname} may show what ${subject}, and could not be read.` : doubt };
  },
};

interface Round {
  hit?: Hit;
  /** A page shows the plain value. */
  isRepeated: boolean;
  doubt?: string;
}

async function tryTwice(probe: Probe, show: Show, { needsEcho }: { needsEcho: boolean }): Promise<Round> {
  const unproven = `${probe.subject.request.url.pathname} writes ${probe.input.name} where the scan cannot show it to be harmless.`;
  const first = await tryOnce(show, needsEcho, unproven);
  if (!first.hit) return first;
  const second = await tryOnce(show, needsEcho, unproven);
  return second.hit ? second : { isRepeated: true, doubt: unproven };
}

const tagsOf = (page: Page): Tag[] => (isShown(page) ? (page.html?.tags ?? []) : []);

/** The plain value shows where the input lands, and is the control: it must have none of the trials' effects. */
async function tryOnce(show: Show, needsEcho: boolean, unproven: string): Promise<Round> {
  const marker = newMarker();
  const plain = (await show(plainValueOf(marker), marker, true)).filter(
    ({ html, text }) => html && text.toLowerCase().includes(marker),
  );
  const isRepeated = plain.length > 0;
  if (needsEcho && !isRepeated) return { isRepeated };

  const tags = plain.flatMap(tagsOf);
  const { trials, isConclusive } = trialsFor(marker, tags);
  const markup = markupTrial(marker, { leavesComment: false });
  // A field may be too short for the way out of every place.
  const short = isRepeated ? [{ ...markup, value: `<${marker}>` }] : [];
  for (const { value, effectOn } of [markup, ...short, ...trials]) {
    if (effectOn(tags)) return { isRepeated, doubt: unproven };
    for (const page of await show(value, marker, false)) {
      const effect = effectOn(tagsOf(page));
      if (effect) return { isRepeated, hit: { value, marker, effect, page } };
    }
  }
  return {
    isRepeated,
    doubt: isConclusive && !plain.some((page) => isInComment(marker, page)) ? undefined : unproven,
  };
}

/** No trial leaves a comment. */
const isInComment = (marker: string, { text }: Page): boolean =>
  text
    .split('<!--')
    .slice(1)
    .some((rest) => rest.split('-->', 1).join('').includes(marker));

const outcomeOf = ({ value, effect, marker }: Hit, probe: Probe, where: string): Outcome => ({
  sighting: {
    evidence: `Sent ${probe.input.name}=${value}, and read ${where}\n${effect}\nAnother marker did the same, and a plain one did not.`,
    reproduction: [
      probe.stepWith(value),
      `Find ${marker} in ${where}, and see that it is not escaped for the place where it stands.`,
    ],
  },
});
