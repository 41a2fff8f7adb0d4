// How results with one identity become one finding. A column that is not named here follows the worse of two results.
import { isDeepStrictEqual } from 'node:util';
import { compareTexts, isWorse } from '@sortie/domain';
import { toList } from './columns.js';
import type { MergedFinding } from './to-finding.js';

/** A finding keeps the dates and notes of this many of one file's results. */
export const MAX_HISTORIES = 1000;

/** The newest version's fix is the one that is an upgrade for them all. */
function newestComponent(first: MergedFinding, later: MergedFinding) {
  const isNewer = compareTexts(later.versionKey ?? '', first.versionKey ?? '') > 0;
  const { component, versionKey: key } = isNewer ? later : first;
  return { component, versionKey: key };
}

function formerIdentityOf(
  { formerIdentity: first }: MergedFinding,
  { formerIdentity: later }: MergedFinding,
) {
  return first && later && !isDeepStrictEqual(first, later)
    ? { ...first, isOneOfSeveral: true }
    : (first ?? later);
}

/** The columns that do not follow the worse result. The type makes `insert.ts` give a rule in SQL for each. */
export const mergedColumns = (first: MergedFinding, later: MergedFinding) => ({
  createdAt: first.createdAt,
  // Some of its locations may need the login, so a login outweighs none.
  login: first.login === '' ? later.login : first.login,
  locations: toList('locations', [...first.locations, ...later.locations]),
  vulnerabilityIds: toList('vulnerabilityIds', [...first.vulnerabilityIds, ...later.vulnerabilityIds]),
  affectedVersions: toList('affectedVersions', [...first.affectedVersions, ...later.affectedVersions]),
  categories: toList('categories', [...first.categories, ...later.categories]),
  ...newestComponent(first, later),
  formerIdentity: formerIdentityOf(first, later),
  // One suppressed result must not hide another that is not.
  fileTriage: first.fileTriage?.status === later.fileTriage?.status ? first.fileTriage : undefined,
  fileHistory:
    first.fileHistory?.concat(later.fileHistory ?? []).slice(0, MAX_HISTORIES) ?? later.fileHistory,
});

/** One finding for each identity, in the order first seen. */
export function mergeFindings(results: MergedFinding[]): MergedFinding[] {
  const merged = new Map<string, MergedFinding>();
  for (const later of results) {
    const first = merged.get(later.fingerprint);
    const worse = first && !isWorse(later.severity, first.severity) ? first : later;
    merged.set(later.fingerprint, first ? { ...worse, ...mergedColumns(first, later) } : later);
  }
  return [...merged.values()];
}
