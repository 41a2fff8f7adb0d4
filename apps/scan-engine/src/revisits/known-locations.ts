import type { KnownFinding } from '@sortie/contracts';
import { compareSeverities } from '@sortie/domain';
import type { Check, Revisited } from '../checks/check.js';
import { CHECKS } from '../checks/index.js';
import { TOOL } from '../output/to-finding.js';

/** A location where a weakness was seen before, with the check that can tell whether it is still there. */
export interface KnownLocation extends Revisited {
  check: Check;
  /** The location as the server has it, where that had a secret masked. */
  masked?: URL;
  /** The app no longer links there, so the secret could not be had. */
  isUnlinked?: boolean;
}

export interface KnownLocations {
  /** Each list has the gravest first, in case time runs out. */
  anonymous: KnownLocation[];
  signedIn: KnownLocation[];
  /** For each finding that another login found, its label. */
  otherLogins: string[];
  /** How many of the findings this engine cannot have made, and so cannot check. */
  foreign: number;
}

/** Servers refuse longer request lines. */
const MAX_URL_LENGTH = 8192;

const RULES = new Map(CHECKS.flatMap((check) => check.rules.map((rule) => [rule.id, { check, rule }])));

/** The list is only data. Whether a URL in it may be requested is for the client to say, as with any link. */
export function knownLocationsOf(
  findings: readonly KnownFinding[],
  label: string | undefined,
): KnownLocations {
  const sorted: KnownLocations = { anonymous: [], signedIn: [], otherLogins: [], foreign: 0 };
  for (const finding of findings.toSorted(gravestFirst)) {
    const knownLocations = locationsOf(finding);
    if (knownLocations.length === 0) sorted.foreign++;
    else if (!finding.login) sorted.anonymous.push(...knownLocations);
    else if (finding.login === label || (label && knownLocations[0]?.check.comparesLogins))
      sorted.signedIn.push(...knownLocations);
    else sorted.otherLogins.push(finding.login);
  }
  return sorted;
}

const gravestFirst = (one: KnownFinding, other: KnownFinding): number =>
  compareSeverities(one.severity, other.severity);

function locationsOf(finding: KnownFinding): KnownLocation[] {
  const { tool, ruleId, parameter, affectedUrl, locations } = finding;
  const method = finding.method ?? 'GET';
  const owner = ownerOf(ruleId ?? '');
  if (!owner || tool !== TOOL || (method !== 'GET' && !owner.check.usesAnyMethod)) return [];
  return [...new Set([...locations, affectedUrl])]
    .flatMap((location) => webUrlOf(location) ?? [])
    .map((url) => ({ ...owner, finding, url, method, parameter: parameter ?? undefined }));
}

const ownerOf = (id: string) =>
  RULES.get(id) ??
  CHECKS.flatMap((check) => {
    const rule = check.ruleOf?.(id);
    return rule ? { check, rule } : [];
  })[0];

function webUrlOf(location: string): URL | undefined {
  const url = URL.parse(location);
  if (!url || !/^https?:$/.test(url.protocol) || url.href.length > MAX_URL_LENGTH) return undefined;
  url.hash = '';
  return url;
}
