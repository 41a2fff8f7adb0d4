import { type EventType, subjectOfEvent } from '@sortie/contracts';
import { AckPolicy, type JsMsg, nanos } from 'nats';
import type { EventHandler } from '../handlers.js';
import { measureConsumerLag } from '../monitoring/backlogs.js';
import { isOutage } from '../refusal.js';
import { repeat } from '../repeat.js';
import type { Runtime } from '../runtime.js';
import { InFlight } from '../timing.js';
import { consumerNameOf, deliver } from './deliver.js';
import { park } from './parked.js';
import { ensureStream } from './streams.js';

/** How long a message waits after the replica that held it has died. */
const ACK_WAIT_MS = 15_000;
/** Enough that one large scan holds up no other, and few enough to leave connections for requests. */
const CONCURRENCY = 3;
const RECONNECT_SECONDS = 1;

export interface RetryPolicy {
  attempts: number;
  firstDelayMs: number;
}

/** Doubling from half a second, eight attempts span about a minute. */
const DEFAULT_RETRIES: RetryPolicy = { attempts: 8, firstDelayMs: 500 };
const OUTAGE_DELAY_MS = 2000;

/** How often each message has failed here, by its sequence. NATS's own count includes the deliveries during an outage. */
type Retries = RetryPolicy & { failures: Map<number, number> };

/** Gives each event to one replica of the service, at least once. */
export function consumeEvents<Context extends Runtime>(
  context: Context,
  handlers: EventHandler<Context>[],
  retries = DEFAULT_RETRIES,
): void {
  for (const handler of handlers) {
    context.consumers.set(consumerNameOf(context.name, handler.event), (payload) =>
      deliver(context, handler, payload),
    );
    measureConsumerLag(context, handler.event);
    repeat(context, `Consuming ${handler.event.type}`, RECONNECT_SECONDS, async (stopping) => {
      if (context.bus.isConnected()) await consumeUntilInterrupted(context, handler, retries, stopping);
    });
  }
}

async function consumeUntilInterrupted<Context extends Runtime>(
  context: Context,
  handler: EventHandler<Context>,
  retries: RetryPolicy,
  stopping: AbortSignal,
): Promise<void> {
  const consumer = await ensureConsumer(context, handler.event);
  const messages = await consumer.consume({ max_messages: CONCURRENCY, abort_on_missing_resource: true });

  const interrupt = () => messages.stop();
  const stopListening = context.bus.onReconnect(interrupt);
  stopping.addEventListener('abort', interrupt);
  if (stopping.aborted) interrupt();

  const deliveries = new InFlight();
  const failures = new Map<number, number>();
  try {
    for await (const message of messages) {
      deliveries.add(handleMessage(context, handler, { ...retries, failures }, message));
      if (deliveries.size >= CONCURRENCY) await deliveries.oneFinished();
    }
  } finally {
    stopListening();
    stopping.removeEventListener('abort', interrupt);
    await deliveries.allFinished();
  }
}

async function ensureConsumer({ bus, name }: Runtime, event: EventType) {
  const stream = await ensureStream(bus, event.audience);
  const manager = await bus.nats.jetstreamManager({ checkAPI: false });
  // One consumer for each event type, because NATS before 2.10 takes a single filter.
  const info = await manager.consumers.add(stream.name, {
    durable_name: consumerNameOf(name, event),
    filter_subject: subjectOfEvent(event),
    ack_policy: AckPolicy.Explicit,
    ack_wait: nanos(ACK_WAIT_MS),
  });
  return bus.nats.jetstream().consumers.get(stream.name, info.name);
}

async function handleMessage<Context extends Runtime>(
  context: Context,
  handler: EventHandler<Context>,
  retries: Retries,
  message: JsMsg,
): Promise<void> {
  const keepAlive = setInterval(
    () => context.bus.isConnected() && message.working(),
    ACK_WAIT_MS / 3,
  ).unref();
  try {
    await deliver(context, handler, message.data).then(
      () => {
        retries.failures.delete(message.seq);
        message.ack();
      },
      (error: unknown) => retryOrPark(context, handler.event, retries, message, error),
    );
  } catch (error) {
    context.log.warn({ err: error }, 'Could not settle a message; it will be delivered again');
  } finally {
    clearInterval(keepAlive);
  }
}

async function retryOrPark(
  context: Runtime,
  event: EventType,
  { attempts, firstDelayMs, failures }: Retries,
  message: JsMsg,
  error: unknown,
): Promise<void> {
  const attempt = (failures.get(message.seq) ?? 0) + 1;
  // An outage is not the message's fault, however long it lasts.
  if (isOutage(error)) {
    message.nak(OUTAGE_DELAY_MS);
  } else if (attempt < attempts) {
    failures.set(message.seq, attempt);
    message.nak(firstDelayMs * 2 ** (attempt - 1));
  } else {
    await park(context, event, message.data, error);
    failures.delete(message.seq);
    message.term();
  }
}
