import { type Client, isRefusal } from '@sortie/sdk';
import { findFinding } from '../api/find-by-name.js';

export interface Retest {
  targetId: string;
  isRetest: true;
  parentScanId: string;
  findingIds?: string[];
}

/** `ids` are a scan and any of its findings, or findings alone, which need a retest for each scan that last saw one. */
export async function planRetests(client: Client, ids: readonly [string, ...string[]]): Promise<Retest[]> {
  const [first, ...findingIds] = ids;
  const parent = await client.scans.get({ id: first }).catch((error: unknown) => {
    if (!isRefusal(error, 'not_found')) throw error;
  });
  if (parent) {
    const { targetId } = parent.scan;
    return [{ targetId, isRetest: true, parentScanId: first, ...(findingIds.length > 0 && { findingIds }) }];
  }

  const retests = new Map<string, Required<Retest>>();
  for (const id of new Set(ids)) {
    const { targetId, lastSeenScanId: parentScanId } = (await findFinding(client, id)).lifecycle;
    const findingIds = [...(retests.get(parentScanId)?.findingIds ?? []), id];
    retests.set(parentScanId, { targetId, isRetest: true, parentScanId, findingIds });
  }
  // An estimate refuses what a retest would, so a refusal comes before any of them has run.
  if (retests.size > 1) for (const retest of retests.values()) await client.scans.estimate(retest);
  return [...retests.values()];
}
