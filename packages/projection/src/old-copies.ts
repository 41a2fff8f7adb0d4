import type { internal, OutputOf } from '@sortie/contracts';
import { looksRandom, MASK, type Mask, memoized, present } from '@sortie/domain';

// A secret that only a finding's evidence gives away cannot be recognised in a copy of its title or URL. The findings
// service has masked the original, so such a copy is one that no finding now has, and that fits a masked text.

export type ShownTexts = NonNullable<OutputOf<typeof internal.listShownTexts>>;

type Replacement = [from: string, to: string];

/** From this length on, a copy may have been cut with no ellipsis. */
const SHORTEST_SILENT_CUT = 300;
/** A shorter copy has no room for a secret, and might stand inside any word. */
const SHORTEST_COPY = 6;

/** Gives a function that takes the copied titles and locations of one document, and gives a mask for all its texts. */
export function maskerOfCopies(texts: string[]): (copies: string[]) => Mask {
  const current = new Set(texts);
  // Longest first, so that the closest fit is found first.
  const patterns = texts
    .filter((text) => text.includes(MASK))
    .sort((a, b) => b.length - a.length)
    .map((text) => ({ text, start: text.slice(0, text.indexOf(MASK)), parts: text.split(MASK) }));
  const byStart = patterns.toSorted((a, b) => b.start.length - a.start.length);

  function replacementsFor(copy: string): Replacement[] {
    // A finding's URL lost its user and password altogether.
    const text = copy.replace(/(?<=:\/\/)[^/@]*@/, '');
    if (text.length < SHORTEST_COPY || current.has(text)) return [];

    if (text.endsWith('…') || text.length >= SHORTEST_SILENT_CUT) {
      const kept = text.replace(/…$/, '');
      const fit = byStart.find(({ start }) => kept.startsWith(start));
      return fit && !texts.some((whole) => whole.startsWith(kept)) ? [[copy, `${fit.start}${MASK}…`]] : [];
    }
    // A text that is all mask fits anything, so it stands only for a bare token.
    const isToken = looksRandom(text) && !/[\s/]/.test(text);
    const fit = patterns.find(
      ({ start, parts }) =>
        (isToken || parts.some(Boolean)) &&
        text.startsWith(start) &&
        text.endsWith(parts.at(-1) ?? '') &&
        parts.every((part) => text.includes(part)),
    );
    if (!fit) return [];
    // The secret may also stand by itself, in a description whose evidence was cut.
    const secret = text.slice(fit.start.length, text.length - (fit.parts.at(-1) ?? '').length);
    const isAlone = fit.parts.length === 2 && looksRandom(secret);
    return present<Replacement>([copy, fit.text], isAlone && [secret, MASK]);
  }

  const remembered = memoized(replacementsFor);
  return (copies) => {
    const replacements = [...new Map(copies.flatMap((copy) => remembered(copy)))].sort(
      ([a], [b]) => b.length - a.length,
    );
    return (text) => replacements.reduce((masked, [from, to]) => masked.replaceAll(from, () => to), text);
  };
}
