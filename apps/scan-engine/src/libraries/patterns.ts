import type { RetireJsLibrary } from '@sortie/contracts';
import { versionIn } from './versions.js';

const VERSION = String.raw`[0-9][0-9.a-z_\-]+`;
const REPLACEMENT = /^\/(.+)\/([^/]+)\/$/s;
const MAX_MATCHES = 100;

/** Gives the versions that a text shows. It throws if the feed's pattern is no regular expression. */
export type Pattern = (text: string) => string[];

const compiled = (source: string): RegExp => new RegExp(source.replaceAll('§§version§§', VERSION), 'g');

function patternOf(source: string, read: (match: RegExpExecArray) => string | undefined): Pattern {
  let expression: RegExp | undefined;
  return (text) => {
    const versions: string[] = [];
    for (const match of text.matchAll((expression ??= compiled(source)))) {
      const version = versionIn(read(match) ?? '');
      if (version && versions.push(version) === MAX_MATCHES) break;
    }
    return versions;
  };
}

/** For a script's source. */
export const contentPatternsOf = ({ extractors }: RetireJsLibrary): Pattern[] => [
  ...(extractors.filecontent ?? []).map((source) => patternOf(source, (match) => match[1])),
  ...(extractors.filecontentreplace ?? []).map((entry) => {
    const [, source = entry, template = ''] = REPLACEMENT.exec(entry) ?? [];
    return patternOf(source, (match) => template.replace(/\$(\d)/g, (_, at) => match[Number(at)] ?? ''));
  }),
];

/** For a script's URL, without its query. */
export const urlPatternsOf = (name: string, { extractors }: RetireJsLibrary): Pattern[] => [
  ...(extractors.filename ?? []).map((source) =>
    patternOf(`/(?:${source.replace(/^\//, '')})$`, (match) => match[1]),
  ),
  ...(extractors.uri ?? []).map((source) => patternOf(source, (match) => pinnedVersionIn(match, name))),
];

/** In `/assets/1.4.0/jquery.js` the version may be the app's, and `@3.4` stands for the newest of a branch. */
function pinnedVersionIn({ 0: whole, 1: version = '', index, input }: RegExpExecArray, name: string) {
  const before = input.slice(0, index + whole.indexOf(version)).toLowerCase();
  const isFloating = before.endsWith('@') && !/^\d+\.\d+\.\d/.test(version);
  const firstWord = /[a-z]+?(?=(?:js)?(?![a-z]))/.exec(name)?.[0] ?? name;
  return before.includes(firstWord) && !isFloating ? version : undefined;
}
