import { parseTargetUrl, withoutCredentials } from '@sortie/domain';
import { invalid, notFound, ServiceError } from '@sortie/service-kit';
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
  if (duplicate.kind !== 'web') {
    const message = `The target ${duplicate.id} already has this name`;
    throw new ServiceError('target_exists', `${message}. Use that one.`, [{ path: 'domain', message }]);
  }
  const message = `The target ${duplicate.id} already scans this URL in the network "${network}"`;
  throw new ServiceError('target_exists', `${message}. Use that one.`, [{ path: 'scanUrl', message }]);
}

/** Refuses to pin a target to a runner that could never scan it. Returns the ids without repeats. */
export async function checkPins(
  tx: Tx,
  { accountId, network }: Pick<Target, 'accountId' | 'network'>,
  runnerIds: string[] = [],
): Promise<string[]> {
  if (runnerIds.length === 0) return [];
  const runners = await tx.runner.findMany({ where: { accountId, id: { in: runnerIds } } });

  for (const [index, id] of runnerIds.entries()) {
    const field = `runnerIds.${index}`;
    const runner = runners.find((candidate) => candidate.id === id);
    if (!runner) throw notFound('runner', id, field);
    if (runner.revokedAt) throw invalid(field, `The runner "${runner.name}" has been revoked`);
    if (runner.network !== network) {
      throw invalid(
        field,
        `The runner "${runner.name}" is in the network "${runner.network}", and the target in "${network}"`,
      );
    }
  }
  return [...new Set(runnerIds)];
}
