import { compareTexts } from './text.js';

const MAX_DIGITS = 20;
/** Debian's `~`, and the words that most ecosystems put after a version that is not yet released. */
const PRERELEASE = /~|(?<=\d)[.-]?(?=(?:alpha|beta|rc|pre|dev|snapshot|milestone|canary|next)(?![a-z]))/g;

/**
 * Sorts as text in the order of versions: by epoch, by the value of each number, and with a release after its
 * pre-releases. One rule serves every ecosystem, so it is good for choosing among fixes, not for saying what is affected.
 */
export function versionKey(version: string): string {
  const text = version.toLowerCase().replace(/^\D{1,3}(?=\d)/, '');
  const withEpoch = /^\d+:/.test(text) ? text : `0:${text}`;
  return `${withEpoch.replace(PRERELEASE, ' ').replace(/\d+/g, (digits) => digits.padStart(MAX_DIGITS, '0'))}!`;
}

export const compareVersions = (a: string, b: string): number => compareTexts(versionKey(a), versionKey(b));
