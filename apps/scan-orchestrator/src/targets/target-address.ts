import { parseTargetUrl, withoutCredentials } from '@sortie/domain';
import { invalid, ServiceError } from '@sortie/service-kit';
import type { Tx } from '../context.js';
import type { Target } from '../generated/client.js';

export function readTargetUrl(field: string, typed: string): URL {
  const { url, problem } = parseTargetUrl(typed);
  if (!url) throw invalid(field, problem);
  return url;
}

/** A bare host is shown as typed, with no trailing slash. Duplicates are found by `canonicalUrl`, which has one. */
export function toScanUrl(url: URL, typed: string): Pick<Target, 'scanUrl' | 'canonicalUrl'> {
  const isBareHost = url.href === `${url.origin}/` && !typed.endsWith('/');
  return { scanUrl: isBareHost ? url.origin : url.href, canonicalUrl: url.href };
}

/** A display URL may be any label, but clients make links of it and everyone reads it. */
export function checkDisplayUrl(displayUrl = ''): void {
  if (withoutCredentials(displayUrl) !== displayUrl)
    throw invalid('displayUrl', 'Remove the user name and password');
  const url = URL.parse(displayUrl);
  if (url && ['javascript:', 'data:', 'vbscript:'].includes(url.protocol)) {
    throw invalid('displayUrl', 'Use an http or https URL, or a plain label');
  }
}

export async function checkNoDuplicate(
  tx: Tx,
  target: Pick<Target, 'id' | 'accountId' | 'canonicalUrl' | 'network'>,
) {
  const { id, accountId, canonicalUrl, network } = target;
  const duplicate = await tx.target.findFirst({
    where: { accountId, canonicalUrl, network, id: { not: id } },
  });
  if (!duplicate) return;
  const message = `The target ${duplicate.id} already scans this URL in the network "${network}"`;
  throw new ServiceError('target_exists', `${message}. Use that one.`, [{ path: 'scanUrl', message }]);
}
