import truncate from 'cli-truncate';
import stringWidth from 'string-width';

// Widths are in terminal columns, of which a Chinese character or an emoji takes two.

export const GAP = '  ';

export const widthOf = (text: string): number => stringWidth(text);

export const widestOf = (texts: readonly string[]): number =>
  texts.reduce((widest, text) => Math.max(widest, widthOf(text)), 0);

export function cutTo(text: string, width: number, position: 'start' | 'middle' | 'end' = 'end'): string {
  const cut = truncate(text, Math.max(0, width), { position });
  // cli-truncate keeps a wide character that straddles the edge, which is one column too many.
  return widthOf(cut) > width && width > 0 ? truncate(text, width - 1, { position }) : cut;
}

export function fitTo(text: string, width: number): string {
  const cut = cutTo(text, width);
  return cut + ' '.repeat(Math.max(0, width - widthOf(cut)));
}

export const rowOf = (cells: readonly string[], widths: readonly number[]): string =>
  cells
    .map((cell, at) => fitTo(cell, widths[at] ?? 0))
    .join(GAP)
    .trimEnd();

/** Joins phrases, and starts a new line rather than break one. */
export function flow(phrases: readonly string[], width: number, gap = ' '): string[] {
  const lines: string[] = [];
  for (const phrase of phrases) {
    const last = lines.at(-1);
    if (last !== undefined && widthOf(last + gap + phrase) <= width) lines.splice(-1, 1, last + gap + phrase);
    else lines.push(cutTo(phrase, width));
  }
  return lines;
}
