import { type EngineJob, type Job, requestsPerSecondOf, type ScanRules } from '@sortie/contracts';
import { isExcluded, spellOutExclusions, withoutFolderEnds } from '@sortie/domain';
import { refuseActiveTesting } from './active-testing.js';
import { allowsExternalHost } from './external-hosts.js';

interface OwnLimits {
  allowedTargets: readonly string[];
  allowsActiveTesting: boolean;
  maxRequestsPerSecond: number | undefined;
  excludePaths: readonly string[] | undefined;
}

/** The job's rules, with the runner's own limits added and nothing left that points an engine out of bounds. */
export function tightenRules(job: Job, own: OwnLimits): ScanRules {
  const { scanUrl } = job.target;
  const rules = { ...job.rules };
  if (refuseActiveTesting(rules, own)) delete rules.activeTesting;
  if (own.excludePaths) rules.excludePaths = [...(rules.excludePaths ?? []), ...own.excludePaths];
  rules.excludePaths &&= spellOutExclusions(rules.excludePaths, new URL(scanUrl));
  if (own.maxRequestsPerSecond) {
    rules.maxRequestsPerSecond = Math.min(requestsPerSecondOf(job), own.maxRequestsPerSecond);
  }

  const mayBeRequested = (given: string) => {
    const url = URL.parse(given, scanUrl);
    return url?.origin === new URL(scanUrl).origin && !isExcluded(url, rules.excludePaths ?? []);
  };
  rules.externalHosts &&= rules.externalHosts.filter((host) => allowsExternalHost(host, own.allowedTargets));
  rules.seedUrls &&= rules.seedUrls.filter(mayBeRequested);
  if (rules.openApiUrl && !mayBeRequested(rules.openApiUrl)) delete rules.openApiUrl;
  return rules;
}

/** An engine need only compare prefixes, so `/admin/*` reaches it as `/admin`, with the exact form beside it. */
export function rulesForEngine(rules: ScanRules): Pick<EngineJob, 'rules' | 'exactExcludePaths'> {
  const { excludePaths } = rules;
  if (!excludePaths) return { rules };
  return {
    rules: { ...rules, excludePaths: withoutFolderEnds(excludePaths) },
    exactExcludePaths: excludePaths,
  };
}
