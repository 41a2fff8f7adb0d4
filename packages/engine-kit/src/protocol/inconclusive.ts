import { chunksOf } from '@sortie/domain';
import type { EngineEvent } from './event-writer.js';

/** Why a scan cannot verify one known finding. */
export interface Inconclusive {
  findingId: string;
  reason: string;
  code?: string;
}

const MAX_IDS_PER_EVENT = 1000;

/** One event for each reason. A finding keeps the first that it is given. */
export function inconclusiveEvents(inconclusives: readonly Inconclusive[]): EngineEvent[] {
  const named = new Set<string>();
  const byReason = new Map<string, { code?: string; ids: string[] }>();
  for (const { findingId, reason, code } of inconclusives) {
    if (named.has(findingId)) continue;
    named.add(findingId);
    const group = byReason.get(reason) ?? { code, ids: [] };
    byReason.set(reason, group);
    group.ids.push(findingId);
  }
  return [...byReason].flatMap(([reason, { code, ids }]) =>
    chunksOf(ids, MAX_IDS_PER_EVENT).map((findingIds) => ({
      type: 'inconclusive',
      findingIds,
      reason,
      code,
    })),
  );
}
