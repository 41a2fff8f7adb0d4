import { escapeMarkup } from './text.js';

/** Made only by `markup`, so that whatever is not one is text, and gets escaped. */
class Markup {
  constructor(readonly source: string) {}
}
export type { Markup };

type Part = Markup | string | number | false | undefined | Part[];

function sourceOf(part: Part): string {
  if (part instanceof Markup) return part.source;
  if (Array.isArray(part)) return part.map(sourceOf).join('');
  return part === false || part === undefined ? '' : escapeMarkup(String(part));
}

/** A template of HTML or SVG. It is not named `html`, since the formatter would then add white space to it. */
export const markup = (literals: TemplateStringsArray, ...parts: Part[]): Markup =>
  new Markup(literals.map((literal, index) => literal + sourceOf(parts[index])).join(''));
