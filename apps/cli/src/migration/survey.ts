import type { UserStatus } from '@sortie/contracts';
import { parseTargetUrl } from '@sortie/domain';
import { type ImportedResult, readScanFile } from '@sortie/scan-formats';

export type Survey = Awaited<ReturnType<typeof survey>>;

/** Reads a product's file as the server will, so that a dry run needs to send nothing. */
export async function survey(file: Blob) {
  const statuses: Record<UserStatus, number> = {
    open: 0,
    in_progress: 0,
    fixed: 0,
    accepted_risk: 0,
    false_positive: 0,
  };
  const hosts = new Set<string>();
  const origins = new Map<string, number>();
  let kept = 0;

  function onResult({ scope, locations = [], triage }: ImportedResult): void {
    kept++;
    const hasExpired = triage?.acceptedUntil !== undefined && new Date(triage.acceptedUntil) <= new Date();
    statuses[triage && !hasExpired ? triage.status : 'open']++;
    if (scope === 'code') return;
    for (const location of locations) {
      const { url } = parseTargetUrl(location);
      const host = (url ?? URL.parse(location))?.hostname;
      if (host) hosts.add(host);
      // A bare host with a port may be any service.
      if (url && (!url.port || location.includes('://')))
        origins.set(url.origin, (origins.get(url.origin) ?? 0) + 1);
    }
  }

  const { parsed, warnings } = await readScanFile(file.stream(), { defaultUrl: '/', onResult });
  const [commonest] = [...origins].sort(([, a], [, b]) => b - a);
  return {
    findings: parsed,
    joined: parsed - kept,
    statuses,
    warnings,
    hasEndpoints: hosts.size > 0,
    /** Of its app, if all its endpoints are on one host. */
    origin: hosts.size === 1 ? commonest?.[0] : undefined,
  };
}
