import { IMPORT_ENGINE, MAX_LOCATIONS } from '@sortie/contracts';
import type { Sighting } from './coverage.js';
import { doubtAbout, type Evidence } from './settling.js';

/** A target's finding as it stood, and where a scan has now seen it. */
export interface Resighting extends Sighting {
  engine: string;
  isCode: boolean;
  lastSeenAt: Date;
  verifiedAt: Date | null;
  seenAt: Date;
  seenIn: string[];
}

/** Where a finding may still be. Seeing it at one URL says nothing of the others, which stay until they are covered. */
export function nextLocations(finding: Resighting, evidence: Evidence): string[] {
  const { locations, seenIn } = finding;
  const isLatest = finding.seenAt >= finding.lastSeenAt;
  // Lines move, and coverage goes by the file.
  if (finding.isCode) return isLatest ? seenIn : locations;

  const all = isLatest ? [...seenIn, ...stillInDoubt(finding, evidence)] : [...locations, ...seenIn];
  return [...new Set(all)].slice(0, MAX_LOCATIONS);
}

function stillInDoubt(finding: Resighting, evidence: Evidence): string[] {
  const { locations, verifiedAt } = finding;
  const { coverage } = evidence;
  if (verifiedAt && verifiedAt <= evidence.beganAt) return [];
  if (!coverage) return finding.engine === IMPORT_ENGINE ? [] : locations;
  if (doubtAbout(finding, evidence)) return locations;
  // An engine that never says where it ran a rule could never shorten the list, so its full scan replaces it.
  if (!evidence.isRetest && !coverage.mentions(finding)) return [];
  return locations.filter((url) => !coverage.covers(finding, url));
}

/** A scan that began before a verified fix reopens nothing, but a location that the proof did not test undoes the proof. */
export const undoesProof = (
  { isCode, verifiedAt, locations, seenIn }: Resighting,
  { beganAt }: Evidence,
): boolean =>
  !isCode && verifiedAt !== null && verifiedAt > beganAt && seenIn.some((url) => !locations.includes(url));
