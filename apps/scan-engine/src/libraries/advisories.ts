import type { RetireJsLibrary, RetireJsVulnerability } from '@sortie/contracts';
import { identifiedBy, type Severity, vulnerabilityIdsIn, withMainIdFirst } from '@sortie/domain';
import { compareReleases } from './versions.js';

/** One flaw, in one range of versions. A flaw that was fixed on several branches has one for each. */
export interface Advisory {
  /** Its CVE or GHSA, chosen as for an imported package, or else an id made of the feed's own. */
  id: string;
  vulnerabilityIds: string[];
  severity: Severity;
  summary: string | undefined;
  cweIds: string[];
  links: string[];
  range: Pick<RetireJsVulnerability, 'atOrAbove' | 'below' | 'excludes'>;
}

export interface Library {
  /** As its registry has it, so that it is the same package as in imported reports. */
  name: string;
  /** Without a version. */
  purl: string;
  advisories: Advisory[];
}

const OWN_ID = 'retirejs/';
const OWN_IDENTIFIERS = ['retid', 'issue', 'bug', 'PR', 'osvdb'];
const MAX_ID_LENGTH = 200;
/** How the feed bounds a flaw that no release fixes. */
const NO_RELEASE = /\b999\b/;

export const isAdvisoryId = (id: string): boolean =>
  id.startsWith(OWN_ID) || vulnerabilityIdsIn(id)[0] === id;

export const isKnownAs = ({ id, vulnerabilityIds }: Advisory, wanted: string): boolean =>
  id === wanted || vulnerabilityIds.includes(wanted);

export function toLibrary(key: string, { npmname, basePurl, vulnerabilities }: RetireJsLibrary): Library {
  const name = (npmname ?? key).toLowerCase();
  return {
    name,
    purl: basePurl ?? `pkg:npm/${name.replace('@', '%40')}`,
    advisories: vulnerabilities.map((vulnerability) => toAdvisory(name, vulnerability)),
  };
}

function toAdvisory(name: string, vulnerability: RetireJsVulnerability): Advisory {
  const { identifiers = {}, severity, cwe = [], info = [], ...range } = vulnerability;
  const ids = vulnerabilityIdsIn([identifiers.CVE, identifiers.githubID].flat().join(' '));
  const { id, aliases } = identifiedBy(ids);
  const vulnerabilityIds = id ? withMainIdFirst([id, ...aliases]) : [];
  const kind = OWN_IDENTIFIERS.find((each) => identifiers[each]);
  const own = kind ? `${kind}-${String(identifiers[kind])}` : `below-${range.below}`;
  return {
    id: vulnerabilityIds[0] ?? `${OWN_ID}${name}/${own}`.slice(0, MAX_ID_LENGTH),
    vulnerabilityIds,
    severity: severity === 'none' ? 'info' : severity,
    summary: identifiers.summary?.toString().trim(),
    cweIds: cwe,
    links: info,
    range,
  };
}

export const affects = ({ range: { atOrAbove, below, excludes } }: Advisory, version: string): boolean =>
  compareReleases(version, below) < 0 &&
  (atOrAbove === undefined || compareReleases(version, atOrAbove) >= 0) &&
  !excludes?.includes(version);

/** The first version past the advisory's range that no other range of the same flaw takes in. */
export function fixOf(library: Library, { id, range: { below } }: Advisory): string | undefined {
  const next = library.advisories.find((other) => other.id === id && affects(other, below));
  if (next) return fixOf(library, next);
  return NO_RELEASE.test(below) ? undefined : below;
}
