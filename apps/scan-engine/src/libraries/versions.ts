import { compareTexts } from '@sortie/domain';

/** Only the usual words make a pre-release. Any other ending, such as `.min`, `.slim` or a hash, is the file's. */
const VERSION = /^\d{1,9}(?:\.\d{1,9}){1,3}(?:(?:alpha|beta|rc|pre|b)\d{0,3})?(?!\w|\.\d)/i;
const PRERELEASE = /^[.-](?:alpha|beta|rc|pre|canary|next)(?:[.-]?\d{1,4}(?:\.\d{1,4}){0,2})?(?!\w)/i;

/** The version that a pattern's capture begins with, if it is one. */
export function versionIn(captured: string): string | undefined {
  const release = VERSION.exec(captured)?.[0];
  return release && release + (PRERELEASE.exec(captured.slice(release.length))?.[0] ?? '');
}

const partsOf = (version: string): string[] => version.toLowerCase().match(/\d+|[a-z]+/g) ?? [];

/** Unlike the order that fixes are chosen by, `1.2` equals `1.2.0` here, and any word makes a pre-release. */
export function compareReleases(a: string, b: string): number {
  const [ofA, ofB] = [partsOf(a), partsOf(b)];
  for (let at = 0; at < Math.max(ofA.length, ofB.length); at++) {
    const order = compareParts(ofA[at] ?? '0', ofB[at] ?? '0');
    if (order !== 0) return order;
  }
  return 0;
}

function compareParts(a: string, b: string): number {
  const [isNumber, isOtherNumber] = [/\d/.test(a), /\d/.test(b)];
  if (isNumber !== isOtherNumber) return isNumber ? 1 : -1;
  return isNumber ? Number(a) - Number(b) : compareTexts(a, b);
}
