import { isDeepStrictEqual } from 'node:util';
import { type TargetRules, targetRules } from '@sortie/contracts';
import { ServiceError } from '@sortie/service-kit';

/** Rules whose entries stand alone, so that two people's changes to one can both be kept. */
const isList = (name: string) =>
  name === 'excludePaths' || name === 'seedUrls' || name === 'previewHosts' || name === 'externalHosts';

/** What is there now, with the additions and removals that turned `read` into `sent`. */
export function mergeLists(read: string[], sent: string[], current: string[]): string[] {
  const kept = sent.filter((item) => current.includes(item) || !read.includes(item));
  return [...new Set([...kept, ...current.filter((item) => !read.includes(item))])];
}

interface Versions {
  /** What the client last read. */
  read: TargetRules;
  current: TargetRules;
  /** `current` with the client's changes written over it. */
  wanted: TargetRules;
}

/** Keeps what others have changed since the client read the rules, and refuses what cannot be had both ways. */
export function mergeRules({ read, current, wanted }: Versions): TargetRules {
  const conflicts: string[] = [];
  const merged = targetRules.keyof().options.map((name) => {
    const [base, theirs, ours] = [read[name], current[name], wanted[name]];
    if (isDeepStrictEqual(base, theirs) || isDeepStrictEqual(ours, theirs)) return [name, ours];
    if (isDeepStrictEqual(base, ours)) return [name, theirs];
    if (isList(name)) return [name, mergeLists(read[name] ?? [], wanted[name] ?? [], current[name] ?? [])];
    conflicts.push(name);
    return [name, theirs];
  });
  if (conflicts.length === 0) return targetRules.parse(Object.fromEntries(merged));

  throw new ServiceError(
    'target_changed',
    `Nothing was saved, because somebody else has changed ${conflicts.join(' and ')}. Read the target again.`,
    conflicts.map((name) => ({ path: `rules.${name}`, message: 'Somebody else has changed this' })),
  );
}
