import { isExcluded, matchesHostPattern } from '@sortie/domain';
import { isRead } from '../http/reads.js';
import type { BrowserPolicy, BrowserRefusal, BrowserRequest } from './policy.js';

/** Why a request may not be sent, as far as that shows before its host is looked up. */
export function refusalOf(request: BrowserRequest, policy: BrowserPolicy): BrowserRefusal | undefined {
  const isWrite = () => request.kind === 'message' || !isRead({ ...request, body: request.body.toString() });
  const { url, isExternal } = request;

  if (isExternal && !isListed(url, policy)) return 'host';
  if (!isExternal && isExcluded(url, policy.excludePaths ?? [])) return 'excluded';
  if (policy.allows?.(request) === false) return 'scope';
  if (!isWrite()) return undefined;
  return (isExternal ? policy.isSignIn : policy.allowsWrite?.(request)) ? undefined : 'write';
}

function isListed(url: URL, { origin, externalHosts = [] }: BrowserPolicy): boolean {
  // The target under its other scheme is still the target, and must not escape its rules as an external host.
  if (url.host.replace(/\.(?=:|$)/, '') === new URL(origin).host) return false;
  return externalHosts.some((pattern) => matchesHostPattern(url, pattern));
}
