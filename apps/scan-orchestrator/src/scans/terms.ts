import { scanRules } from '@sortie/contracts';
import {
  matchesHostPattern,
  onOrigin,
  spellOutExclusions,
  type Visibility,
  visibilityOfHost,
} from '@sortie/domain';
import { invalid, type ServiceError } from '@sortie/service-kit';
import type { License, Target } from '../generated/client.js';
import { refuseVisibility } from '../licenses/license.js';
import { readTargetUrl } from '../targets/checks.js';
import { rulesOf } from '../targets/target.js';

/** The URL that a request asks to scan. A preview's bare origin takes the target's path. */
export function scanUrlOf(
  target: Target,
  { preview, url: typed }: { preview: boolean; url?: string },
): string {
  if (typed === undefined) return target.scanUrl;
  if (!preview) throw invalid('url', 'Send it only with "preview": true');

  const url = readTargetUrl('url', typed);
  return url.href === `${url.origin}/` ? onOrigin(target.scanUrl, url) : url.href;
}

const isOwnUrl = (target: Target, url: URL): boolean =>
  target.kind !== 'web' || url.href === target.canonicalUrl;

/** What a scan runs under: the target's terms, moved to another origin for a preview that has its own. */
export function termsOf(target: Target, scanUrl: string) {
  const rules = scanRules.parse(rulesOf(target));
  const { network } = target;
  const url = new URL(scanUrl);
  rules.excludePaths &&= spellOutExclusions(rules.excludePaths, url);
  if (isOwnUrl(target, url)) return { scanUrl, network, visibility: target.visibility, rules };

  rules.seedUrls &&= rules.seedUrls.map((seed) => onOrigin(seed, url));
  rules.openApiUrl &&= onOrigin(rules.openApiUrl, url);
  return { scanUrl, network, visibility: previewVisibility(target, url), rules };
}

/** Why a preview may not scan its URL. It is asked when the scan is created, and again when it is claimed. */
export function refusePreview(license: License, target: Target, scanUrl: string): ServiceError | undefined {
  const url = new URL(scanUrl);
  if (isOwnUrl(target, url)) return undefined;
  return rulesOf(target).previewHosts?.some((pattern) => matchesHostPattern(url, pattern))
    ? refuseVisibility(license, previewVisibility(target, url))
    : invalid('url', `Add ${url.host} to the target's rules.previewHosts first`);
}

/** A public name may resolve to a public or a private address, so such a preview takes the target's visibility. */
function previewVisibility(target: Target, url: URL): Visibility {
  const suggested = visibilityOfHost(url.hostname);
  return suggested === 'public' && target.visibility !== 'localhost' ? target.visibility : suggested;
}
