import { chunksOf, groupBy } from '@sortie/domain';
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
  const firsts = [...groupBy(inconclusives, ({ findingId }) => findingId).values()].map(([first]) => first);
  return [...groupBy(firsts, ({ reason }) => reason)].flatMap(([reason, group]) => {
    const event = { type: 'inconclusive', reason, code: group[0].code } as const;
    const ids = group.map(({ findingId }) => findingId);
    return chunksOf(ids, MAX_IDS_PER_EVENT).map((findingIds) => ({ ...event, findingIds }));
  });
}
