import { type IntegrationEvent, internal } from '@sortie/contracts';
import { ask, invalid, notFound } from '@sortie/service-kit';
import type { Context } from '../context.js';
import { FURTHER_EVENTS, type Provider } from '../providers/provider.js';

export const unique = <Item>(items: Item[]): Item[] => [...new Set(items)];

export function checkEvents(
  { id, supportedEvents }: Provider,
  events: IntegrationEvent[],
): IntegrationEvent[] {
  const offered = [...supportedEvents, ...FURTHER_EVENTS];
  const index = events.findIndex((event) => !offered.includes(event));
  if (index < 0) return unique(events);
  throw invalid(
    `enabledEvents.${index}`,
    `The ${id} provider does not send ${String(events[index])}. Use any of: ${offered.join(', ')}`,
  );
}

/** Those in `kept` pass unchecked, so that a list can be sent back after one of its targets was deleted. */
export async function checkTargets(
  { bus }: Context,
  accountId: string,
  targetIds: string[],
  kept: string[] = [],
): Promise<string[]> {
  const ids = targetIds.filter((id) => !kept.includes(id));
  const found = ids.length > 0 ? await ask(bus, internal.describeTargets, { accountId, ids }) : [];
  const unknown = ids.find((id) => !found.some((target) => target.id === id));
  if (unknown) throw notFound('target', unknown, `targetIds.${targetIds.indexOf(unknown)}`);
  return unique(targetIds);
}
