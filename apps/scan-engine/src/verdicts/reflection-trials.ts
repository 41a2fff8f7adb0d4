import type { Tag } from '@sortie/engine-kit';
import {
  codeSourcesIn,
  destinationsIn,
  inlineDocumentsIn,
  SCRIPT_SCHEME,
  scriptsIn,
} from '../markup/active-content.js';
import { type Context, contextsOf, isReadable } from '../markup/javascript.js';

/** An inert value, and how to tell from the parsed page that it became more than text. */
export interface Trial {
  value: string;
  effectOn: (tags: Tag[]) => string | undefined;
}

/** The ways out of each part of a script. A backslash undoes the escaping of an app that escapes only quotes. */
const EXITS: Record<Context, string[]> = {
  "'": ["'", "\\'"],
  '"': ['"', '\\"'],
  '`': ['`', '\\`', '${'],
  '//': ['\n'],
  '/*': ['*/'],
  code: ['('],
  regex: [],
  unknown: [],
};

/** Only a string has so few ways out that trying them all shows the value to be held. */
const STRINGS = new Set<Context>(["'", '"', '`']);

/**
 * Leaves an attribute, a comment or a text-only element; adds an attribute and an element that do nothing.
 * The end of an HTML comment starts one in SQL, so a value that may be stored goes without.
 */
export const markupTrial = (marker: string, { leavesComment = true } = {}): Trial => ({
  value: `${marker}"' ${marker}=1 ${leavesComment ? '--' : ''}></title></textarea></style></script><${marker}>`,
  effectOn(tags) {
    const tag = tags.find(({ name, attributes }) => name === marker || attributes.has(marker));
    if (!tag) return undefined;
    return tag.name === marker
      ? `The page now has a <${marker}> element.`
      : `A <${tag.name.slice(0, 50)}> element now has a ${marker} attribute.`;
  },
});

/** Shows where a value lands. It passes a filter for markup, and reads as a URL with a scheme of its own. */
export const plainValueOf = (marker: string): string => `${marker}:1`;

/** The trials that suit the places where the plain value landed, and whether passing them proves it safe. */
export function trialsFor(marker: string, tags: Tag[]): { trials: Trial[]; isConclusive: boolean } {
  const contexts = [...new Set(contextsIn(tags, marker))];
  const choosesScheme = destinationsIn(tags).some((url) => url.toLowerCase().startsWith(`${marker}:`));
  const isBeyondTrials =
    codeSourcesIn(tags).some((url) => url.toLowerCase().startsWith(marker)) ||
    inlineDocumentsIn(tags).some((markup) => markup.toLowerCase().includes(marker));

  return {
    trials: [
      ...contexts.flatMap((context) => EXITS[context].map((exit) => scriptTrial(marker, exit))),
      ...(choosesScheme ? [schemeTrial(marker)] : []),
    ],
    // An app that takes a made-up scheme but not `javascript:` has a deny list, which may have gaps.
    isConclusive: contexts.every((context) => STRINGS.has(context)) && !choosesScheme && !isBeyondTrials,
  };
}

export const isInScript = (marker: string, tags: Tag[]): boolean => contextsIn(tags, marker).length > 0;

const contextsIn = (tags: Tag[], word: string): Context[] =>
  scriptsIn(tags)
    .map((source) => source.toLowerCase())
    .filter((source) => source.includes(word))
    .flatMap((source) => (isReadable(source) ? contextsOf(word, source) : 'unknown'));

/** At worst the script no longer parses. */
function scriptTrial(marker: string, exit: string): Trial {
  const name = `${marker}x`;
  // A filter that drops the exit would also leave the name in code, where the value was code to begin with.
  const isBehindExit = (source: string) => source.includes(exit.slice(-1) + name);
  return {
    value: marker + exit + name,
    effectOn: (tags) =>
      scriptsIn(tags)
        .map((source) => source.toLowerCase())
        .some((source) => isBehindExit(source) && contextsOf(name, source).includes('code'))
        ? `A script or event handler now holds ${name} as code, outside any string.`
        : undefined,
  };
}

/** The URL's script is only a comment. */
function schemeTrial(marker: string): Trial {
  const value = `${SCRIPT_SCHEME}//${marker}`;
  return {
    value,
    effectOn: (tags) =>
      destinationsIn(tags).some((url) => url.toLowerCase().startsWith(value))
        ? `A link, form or frame now leads to that ${SCRIPT_SCHEME} URL.`
        : undefined,
  };
}
