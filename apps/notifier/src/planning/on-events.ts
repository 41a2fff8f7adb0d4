import { type DataOf, type Envelope, events, type IntegrationEvent } from '@sortie/contracts';
import { maskFields, maskText } from '@sortie/domain';
import type { Context } from '../context.js';
import type { Integration } from '../generated/client.js';
import type { Subject } from '../notices/notice.js';
import { consumeOnce } from './consume-once.js';
import { followChanges } from './follow-changes.js';
import { describeTarget, findListeners, lockListeners, wantsDigest, watches } from './listeners.js';
import { endOfScan, queuePlanned } from './plan.js';

type Plain = Extract<Subject, { data: unknown }>;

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
  await announce(context, 'scan', event, { cause, isFor: (listener) => !wantsDigest(listener) });

  if (!(await findListeners(context.db, accountid)).some(wantsDigest)) return;
  // The scan has settled, so its changes are there to fetch. If they make a digest, that is the one email.
  await followChanges(context, accountid, data.targetId);
  await announce(context, 'scan', event, { cause, isFor: wantsDigest });
}

async function announce<Kind extends Plain['kind']>(
  context: Context,
  kind: Kind,
  { id, type, time, accountid, data }: Envelope<Extract<Plain, { kind: Kind }>['data']>,
  { cause = id, isFor }: { cause?: string; isFor?: (listener: Integration) => boolean } = {},
): Promise<void> {
  const [event, occurredAt] = [type as IntegrationEvent, new Date(time)];
  const wants = (listener: Integration) =>
    listener.enabledEvents.includes(event) && (isFor?.(listener) ?? true);
  if (!(await findListeners(context.db, accountid, occurredAt)).some(wants)) return;

  const target = await describeTarget(context, accountid, data.targetId);
  if (!target) return;
  const planned = [{ cause, event, subject: { kind, target, data } as Subject }];
  await context.db.$transaction(async (tx) => {
    for (const listener of await lockListeners(tx, accountid, occurredAt)) {
      if (wants(listener) && watches(listener, target)) await queuePlanned(tx, listener, planned, occurredAt);
    }
  });
  context.wakeLanes();
}
