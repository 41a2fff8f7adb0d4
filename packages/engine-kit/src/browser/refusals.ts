import { isExcluded, matchesHostPattern } from '@sortie/domain';
import { isRead } from '../http/reads.js';
import type { BrowserPolicy, BrowserRefusal, BrowserRequest } from './policy.js';

/** Why a request may not be sent, as far as that shows before its host is looked up. */
export function refusalOf(request: BrowserRequest, policy: BrowserPolicy): BrowserRefusal | undefined {
  const isWrite = () => request.kind === 'message' || !isRead({ ...request, body: request.body.toString() });

  if (request.isExternal) {
    if (!isListed(request.url, policy)) return 'host';
    return !policy.isSignIn && isWrite() ? 'write' : undefined;
  }
  if (isExcluded(request.url, policy.excludePaths ?? [])) return 'excluded';
  if (policy.allows?.(request) === false) return 'scope';
  return isWrite() && !policy.allowsWrite?.(request) ? 'write' : undefined;
}

function isListed(url: URL, { origin, externalHosts = [] }: BrowserPolicy): boolean {
  // The target under its other scheme is still the target, and must not escape its rules as an external host.
  if (url.host.replace(/\.(?=:|$)/, '') === new URL(origin).host) return false;
  return externalHosts.some((pattern) => matchesHostPattern(url, pattern));
}
