import { MAX_EXCLUDED_PATHS, type RuleChanges, type TargetRules, targetRules } from '@sortie/contracts';
import { isInScope, pathOfEntry, problemWithEntry, scopePathOf, splitPaths } from '@sortie/domain';
import { invalid } from '@sortie/service-kit';

/** Applies changes rule by rule, and turns paths into URLs, which must lie on the target. */
export function applyRuleChanges(
  current: TargetRules,
  changes: RuleChanges | undefined,
  scanUrl: URL,
): TargetRules {
  const merged = Object.entries({ ...current, ...changes }).filter(([, value]) => value !== null);
  const rules = targetRules.parse(Object.fromEntries(merged));
  const scope = new URL(scanUrl.origin + scopePathOf(scanUrl));

  rules.seedUrls &&= rules.seedUrls.map((seed, index) =>
    resolveWithin(scope, scope, seed, `rules.seedUrls.${index}`),
  );
  // An API often publishes its description above its own path.
  rules.openApiUrl &&= resolveWithin(new URL(scanUrl.origin), scope, rules.openApiUrl, 'rules.openApiUrl');
  if (changes?.excludePaths) {
    rules.excludePaths = readExcludedPaths(changes.excludePaths, current.excludePaths ?? [], scanUrl);
  }
  return checkActiveTesting(rules);
}

/** An authorization that has ended needs no check here, since it stops every scan. */
export function checkActiveTesting(rules: TargetRules): TargetRules {
  if (!rules.activeTesting || rules.authorization) return rules;
  throw invalid('rules.activeTesting', 'Active testing needs an authorization. Say who allowed it');
}

/** An entry that is already stored is never refused, so that it stands in the way of no other change. */
function readExcludedPaths(entries: string[], stored: string[], scanUrl: URL): string[] {
  const paths = entries.flatMap((entry, index) => {
    const problem = problemWithEntry(entry, scanUrl);
    if (!problem) return splitPaths(entry).map(pathOfEntry);
    if (stored.includes(entry)) return entry;
    throw invalid(`rules.excludePaths.${index}`, problem);
  });
  if (paths.length > MAX_EXCLUDED_PATHS) {
    throw invalid('rules.excludePaths', `Exclude at most ${MAX_EXCLUDED_PATHS} paths`);
  }
  return [...new Set(paths)];
}

function resolveWithin(allowed: URL, base: URL, typed: string, field: string): string {
  const url = URL.parse(typed, base.href);
  if (!url || !isInScope(url, allowed)) throw invalid(field, `Use a URL or path within ${allowed.href}`);
  return url.href;
}
