import type { ScanRules } from '@sortie/contracts';
import { isAddressRange, matchesHostPattern } from '@sortie/domain';

const MAX_NAMED_HOSTS = 5;

/** Without this, a server could have the browser read from any host, whatever the runner's own list says. */
export function allowsExternalHost(host: string, allowedTargets: readonly string[]): boolean {
  if (allowedTargets.length === 0 || allowedTargets.includes(host)) return true;
  // Without a port it stands for every port, so both of these must be allowed.
  const urls = ['http', 'https'].map((scheme) => URL.parse(`${scheme}://${host}`));
  return allowedTargets.some(
    (item) => !isAddressRange(item) && urls.every((url) => url && matchesHostPattern(url, item)),
  );
}

/** The hosts that a job lists in vain, as a warning for its scan. */
export function refuseExternalHosts({ externalHosts = [] }: ScanRules, allowedTargets: readonly string[]) {
  const refused = externalHosts.filter((host) => !allowsExternalHost(host, allowedTargets));
  if (refused.length === 0) return undefined;
  const named =
    refused.slice(0, MAX_NAMED_HOSTS).join(', ') + (refused.length > MAX_NAMED_HOSTS ? ', …' : '');
  const message = `The browser did not read from these externalHosts, since this runner's SVC_RUNNER_ALLOWED_TARGETS leaves them out: ${named}`;
  return { type: 'warning', code: 'external_hosts_refused', message } as const;
}
