import { unescape } from 'node:querystring';
import { z } from 'zod';
import { type Content, KINDS, wordsIn } from './content.js';
import { hashOf, overlapOf, sketchOf } from './sketch.js';

const sketch = z.array(z.int());

/** A reply, reduced to what lets it be compared with another, in this scan or a later one. */
export const shape = z.object({
  status: z.int(),
  kind: z.enum(KINDS),
  headings: sketch,
  words: sketch,
  links: sketch,
  structure: sketch,
});
export type Shape = z.infer<typeof shape>;

export interface Located {
  url: URL;
  shape: Shape;
}

/** Two visits to one page share this much, though a date or an advertisement differs. */
const SAME = 0.8;
/** Two versions of one page share this much. */
const ALIKE = 0.5;
/** Fewer links or classes than this may be shared by chance. */
const MIN_SHARED = 3;

export const shapeOf = (status: number, { kind, text, headings, links, structure }: Content): Shape => ({
  status,
  kind,
  headings: sketchOf(headings.flatMap(wordsIn)),
  words: sketchOf(wordsIn(text)),
  links: sketchOf(links),
  structure: sketchOf(structure),
});

/** Whether a reply is what an earlier scan got, but for what each repeats of its URL. */
export function isUnchanged(before: Located, now: Located): boolean {
  const [one, other, echoes] = [before.shape, now.shape, echoesOf(before, now)];
  return (
    one.status === other.status &&
    one.kind === other.kind &&
    overlapOf(one.headings, other.headings, echoes).similarity === 1 &&
    overlapOf(one.words, other.words, echoes).similarity >= SAME
  );
}

export const echoesOf = (...replies: Located[]): number[] =>
  replies.flatMap(({ url }) => wordsIn(`${url.href} ${unescape(url.href)}`)).map(hashOf);

/** Whether a page says what it said. One with no words, such as an app's shell, must be built as it was. */
export function keepsItsWords(before: Shape, now: Shape): boolean {
  if (before.kind !== now.kind) return false;
  if (before.words.length + now.words.length === 0) return isBuiltAlike(before, now);
  const { shared, similarity, containment } = overlapOf(before.words, now.words);
  // A new header and footer add words, and take none away.
  return similarity > ALIKE || (shared >= MIN_SHARED && containment >= SAME);
}

export function hasSameHeadings(one: Shape, other: Shape): boolean {
  const { shared, similarity } = overlapOf(one.headings, other.headings);
  return shared > 0 && similarity === 1;
}

/** Whether two replies may be versions of one page. A new style keeps its words and links, and new content its build. */
export function resembles(before: Shape, now: Shape): boolean {
  if (before.kind !== now.kind) return false;
  if (before.kind === 'json')
    return isBuiltAlike(before, now) || overlapOf(before.structure, now.structure).containment === 1;

  const links = overlapOf(before.links, now.links);
  return (
    keepsItsWords(before, now) ||
    (links.shared >= MIN_SHARED && links.similarity >= ALIKE) ||
    (hasSameHeadings(before, now) && isBuiltAlike(before, now))
  );
}

export const hasAnythingInCommon = (before: Shape, now: Shape): boolean =>
  (['headings', 'links', 'structure'] as const).some(
    (part) => overlapOf(before[part], now[part]).shared > 0,
  ) || overlapOf(before.words, now.words).containment >= ALIKE;

function isBuiltAlike(one: Shape, other: Shape): boolean {
  const { shared, similarity } = overlapOf(one.structure, other.structure);
  return shared > 0 && similarity >= ALIKE;
}

/** Whether a reply is built from the parts of a page, as an app's pages and errors are from its one template. */
export const sharesLayout = (reply: Shape, page: Shape): boolean =>
  reply.kind === 'html' &&
  page.kind === 'html' &&
  [overlapOf(reply.structure, page.structure), overlapOf(reply.links, page.links)].some(
    ({ shared, containment }) => shared >= MIN_SHARED && containment > ALIKE,
  );
