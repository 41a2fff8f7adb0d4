import { runScan } from '@sortie/cli';
import { DEFAULT_NETWORK } from '@sortie/contracts';
import type { Client } from '@sortie/sdk';

/** Scans from the local runner's network, where it registers the target if that is new. */
export async function scanLocally(client: Client, url: string, tags: string[], signal: AbortSignal) {
  const { targets } = await client.targets.list({ scanUrl: url, limit: 100 });
  const known = targets.find(({ network }) => network === DEFAULT_NETWORK);
  const target = known ?? (await client.targets.create({ domain: url, tags })).target;
  return runScan(client, { targetId: target.id }, signal, process.stdout);
}
