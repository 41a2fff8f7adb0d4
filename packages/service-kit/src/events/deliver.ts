import { envelope, type EventType, type ServiceName } from '@sortie/contracts';
import type { EventHandler } from '../handlers.js';
import { isOutage } from '../refusal.js';
import { withRequestId } from '../request-id.js';
import type { Runtime } from '../runtime.js';

export const consumerNameOf = (service: ServiceName, { type }: EventType): string =>
  `${service}_${type.replaceAll('.', '_')}`;

/** Decodes one event and runs its handler, under the id of the request that caused it. */
export async function deliver<Context extends Runtime>(
  context: Context,
  { event, handle }: EventHandler<Context>,
  payload: Uint8Array,
): Promise<void> {
  const received = envelope.parse(JSON.parse(new TextDecoder().decode(payload)));
  const decoded = { ...received, data: event.data.parse(received.data) };
  const fields = { event: event.type, eventId: decoded.id };

  await withRequestId(decoded.requestid, async () => {
    const began = performance.now();
    const record = (outcome: string) =>
      context.metrics.record('event', event.type, outcome, performance.now() - began);
    try {
      await handle(decoded, context);
      record('ok');
      context.log.debug(fields, 'Handled an event');
    } catch (error) {
      record(isOutage(error) ? 'outage' : 'failed');
      context.log[isOutage(error) ? 'debug' : 'warn']({ ...fields, err: error }, 'Could not handle an event');
      throw error;
    }
  });
}
