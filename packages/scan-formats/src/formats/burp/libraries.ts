import type { Library } from '../../results/library-finding.js';

/** In the words of Burp's own check, and of the Retire.js extension. */
const LIBRARY = /^(?:We detected|The library) (.{1,200}?) version (\S{1,100}?)(?:, which has|\shas known)/gm;

/** The vulnerable libraries that an issue's detail names, each with what is said of it. */
export function librariesIn(detail: string): { library: Library; text: string }[] {
  const matches = [...detail.matchAll(LIBRARY)];
  return matches.map(({ 1: name = '', 2: version = '', index }, nth) => ({
    library: { name, version },
    text: detail.slice(index, matches[nth + 1]?.index).trim(),
  }));
}
