import { type DataOf, type Envelope, events, type IntegrationEvent } from '@sortie/contracts';
import { maskFields, maskText } from '@sortie/domain';
import { consumer, type Context } from '../context.js';
import { oldestKept } from '../deliveries/log.js';
import type { Integration } from '../generated/client.js';
import type { Subject } from '../notices/notice.js';
import { followChanges } from './follow-changes.js';
import { endOfScan, queuePlanned } from './plan.js';
import { describeTarget, findSubscribers, lockSubscribers, wantsDigest, watches } from './subscribers.js';

type Plain = Extract<Subject, { data: unknown }>;

/**
 * After a restore, or the loss of NATS's store, a week of events comes again. A delivery stops its own repeat, but an
 * event that nobody wanted left none, and a filter may have been widened since.
 */
const consumeOnce: typeof consumer = (type, handle) =>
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

/** Findings come by way of their feed, not their events: only that keeps their order, and has a scan's all together. */
export const eventConsumers = [
  consumeOnce(events.scanStarted, (event, context) => announce(context, 'scan', event)),
  consumeOnce(events.scanCompleted, onScanEnded),
  consumeOnce(events.scanFailed, onScanEnded),
  consumeOnce(events.reportReady, (event, context) => announce(context, 'report', event)),
  consumeOnce(events.scheduleTriggered, (event, context) => announce(context, 'triggered', event)),
  consumeOnce(events.scheduleSkipped, (event, context) => announce(context, 'skipped', event)),
];

async function onScanEnded(given: Envelope<DataOf<typeof events.scanCompleted>>, context: Context) {
  // The stream cannot be rewritten, and may hold an error from before errors were masked.
  const event = { ...given, data: maskFields(given.data, { error: maskText }) };
  const { accountid, data } = event;
  const cause = endOfScan(data.scanId);
  await announce(context, 'scan', event, { cause, isFor: (subscriber) => !wantsDigest(subscriber) });

  if (!(await findSubscribers(context.db, accountid)).some(wantsDigest)) return;
  // The scan has settled, so its changes are there to fetch. If they make a digest, that is the one email.
  await followChanges(context, accountid, data.targetId);
  await announce(context, 'scan', event, { cause, isFor: wantsDigest });
}

async function announce<Kind extends Plain['kind']>(
  context: Context,
  kind: Kind,
  { id, type, time, accountid, data }: Envelope<Extract<Plain, { kind: Kind }>['data']>,
  { cause = id, isFor }: { cause?: string; isFor?: (subscriber: Integration) => boolean } = {},
): Promise<void> {
  const [event, occurredAt] = [type as IntegrationEvent, new Date(time)];
  const wants = (subscriber: Integration) =>
    subscriber.enabledEvents.includes(event) && (isFor?.(subscriber) ?? true);
  if (!(await findSubscribers(context.db, accountid, occurredAt)).some(wants)) return;

  const target = await describeTarget(context, accountid, data.targetId);
  if (!target) return;
  const planned = [{ cause, event, subject: { kind, target, data } as Subject }];
  await context.db.$transaction(async (tx) => {
    for (const subscriber of await lockSubscribers(tx, accountid, occurredAt)) {
      if (wants(subscriber) && watches(subscriber, target))
        await queuePlanned(tx, subscriber, planned, occurredAt);
    }
  });
  context.wakeDeliveries();
}
