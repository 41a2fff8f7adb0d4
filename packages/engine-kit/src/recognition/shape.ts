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

/** Whether two replies are one page. A single word may tell two small pages apart. */
export const isSame = (one: Shape, other: Shape): boolean =>
  hasSameWords(one, other, []) && overlapOf(one.links, other.links).similarity >= SAME;

/** Whether two replies are one page but for what each repeats of its URL, as error pages do. */
export const saysTheSame = (one: Located, other: Located): boolean =>
  hasSameWords(one.shape, other.shape, echoesOf(one, other));

export const hasSameHeadings = (one: Located, other: Located): boolean =>
  overlapOf(one.shape.headings, other.shape.headings, echoesOf(one, other)).similarity === 1;

const echoesOf = (...replies: Located[]): number[] =>
  replies.flatMap(({ url }) => wordsIn(`${url.href} ${unescape(url.href)}`)).map(hashOf);

const hasSameWords = (one: Shape, other: Shape, ignored: number[]): boolean =>
  one.status === other.status &&
  one.kind === other.kind &&
  overlapOf(one.headings, other.headings, ignored).similarity === 1 &&
  overlapOf(one.words, other.words, ignored).similarity >= SAME;

export const hasLikeWords = (one: Shape, other: Shape): boolean =>
  one.kind === other.kind && overlapOf(one.words, other.words).similarity > ALIKE;

/** Whether two replies may be versions of one page. A new style keeps its words and links, and new content its build. */
export function resembles(one: Shape, other: Shape): boolean {
  if (one.kind !== other.kind) return false;
  const structure = overlapOf(one.structure, other.structure);
  if (one.kind === 'json') return structure.similarity >= ALIKE;

  const links = overlapOf(one.links, other.links);
  const headings = overlapOf(one.headings, other.headings);
  return (
    hasLikeWords(one, other) ||
    (links.shared >= MIN_SHARED && links.similarity >= ALIKE) ||
    (headings.shared > 0 && headings.similarity === 1 && structure.similarity >= ALIKE)
  );
}

/** Whether a reply is built from the parts of a page, as an app's pages and errors are from its one template. */
export const sharesLayout = (reply: Shape, page: Shape): boolean =>
  reply.kind === 'html' &&
  page.kind === 'html' &&
  [overlapOf(reply.structure, page.structure), overlapOf(reply.links, page.links)].some(
    ({ shared, containment }) => shared >= MIN_SHARED && containment > ALIKE,
  );
