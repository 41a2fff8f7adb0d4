/** Where a secret is in a text. `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

export const spanOf = (start: number, value: string): Span => ({ start, end: start + value.length });

export const REST_OF_LINE = /[^\r\n]*/y;

/** What a sticky pattern matches at `index`, or nothing. */
export function textAt(text: string, index: number, pattern: RegExp): string {
  pattern.lastIndex = index;
  return pattern.exec(text)?.[0] ?? '';
}

/** Whether a sticky pattern, which may only look around, matches at `index`. */
export function matchesAt(text: string, index: number, pattern: RegExp): boolean {
  pattern.lastIndex = index;
  return pattern.test(text);
}

/** As `matchAll`, which copies its pattern on each call and so is several times slower on short texts. */
export function matchesOf(text: string, pattern: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) matches.push(match);
  return matches;
}

export const MASK = '[redacted]';

export function withMasks(text: string, spans: Span[]): string {
  let masked = '';
  let copiedTo = 0;
  for (const { start, end } of spans.sort((a, b) => a.start - b.start)) {
    if (start > copiedTo || masked === '') masked += text.slice(copiedTo, start) + MASK;
    copiedTo = Math.max(copiedTo, end);
  }
  return masked + text.slice(copiedTo);
}
