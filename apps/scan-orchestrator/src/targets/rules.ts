import { type RuleChanges, type TargetRules, targetRules } from '@sortie/contracts';
import { isInScope, scopePathOf } from '@sortie/domain';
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
  return rules;
}

function resolveWithin(allowed: URL, base: URL, typed: string, field: string): string {
  const url = URL.parse(typed, base.href);
  if (!url || !isInScope(url, allowed)) throw invalid(field, `Use a URL or path within ${allowed.href}`);
  return url.href;
}
