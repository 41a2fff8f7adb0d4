import { consumer } from '../context.js';
import { oldestKept } from '../deliveries/retention.js';

/**
 * After a restore, or the loss of NATS's store, a week of events comes again. A delivery stops its own repeat, but an
 * event that nobody wanted left none, and a filter may have been widened since.
 */
export const consumeOnce: typeof consumer = (type, handle) =>
  consumer(type, async (event, context) => {
    const { db, clock, log } = context;
    const [id, occurredAt] = [event.id, new Date(event.time)];
    // An old backup replays events whose records are being pruned.
    if (occurredAt < oldestKept(clock.now())) {
      log.warn({ event: event.type, eventId: id }, 'Dropped an event that is too old to announce');
      return;
    }
    if (await db.handledEvent.findUnique({ where: { id } })) return;

    await handle(event, context);
    await db.handledEvent.createMany({ data: { id, occurredAt }, skipDuplicates: true });
  });
