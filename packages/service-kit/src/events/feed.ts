import { ErrorCode, type NatsError, nanos, type StreamAPI, type StreamInfo } from 'nats';
import type { Bus } from '../bus/bus.js';
import { repeat } from '../repeat.js';
import type { Runtime } from '../runtime.js';
import { EVENT_RETENTION_SECONDS, ensureStream, STREAM_NAMES } from './streams.js';

// These subjects lead from one account of infra/nats/nats.conf to another.
const FEED_API = 'feed.api';
const ORIGIN = { api: 'platform.api', deliver: 'feed.deliver' };

const CHECK_SECONDS = 5;
const STREAM_NOT_FOUND = 10059;

/**
 * Keeps the mirror of the public stream that outside consumers read. It is in an account of its own, where nothing
 * that they do can reach a service. A server without that account, such as that of `sortie up`, has no mirror.
 */
export function keepEventFeed(runtime: Runtime): void {
  const { bus } = runtime;
  const bell = repeat(runtime, 'Mirroring the public events', CHECK_SECONDS, async () => {
    if (!bus.isConnected()) return;
    await ensureMirror(bus).catch((error: unknown) => {
      if ((error as { code?: ErrorCode }).code !== ErrorCode.NoResponders) throw error;
    });
  });
  bus.onReconnect(bell.ring);
}

async function ensureMirror(bus: Bus): Promise<void> {
  const { streams } = await bus.nats.jetstreamManager({ apiPrefix: FEED_API, checkAPI: false });
  // Read before its origin, so that it is ahead only if the origin has lost events.
  const mirror = await findMirror(streams);
  const { name, epoch, lastSequence } = await ensureStream(bus, 'public');

  if (mirror?.config.description === epoch && mirror.state.last_seq <= lastSequence) return;
  // It goes by sequence numbers, so it would skip the first events of a stream that has begun again.
  if (mirror) await streams.delete(name);
  await streams.add({
    name,
    description: epoch,
    mirror: { name, external: ORIGIN },
    max_age: nanos(EVENT_RETENTION_SECONDS * 1000),
  });
}

const findMirror = (streams: StreamAPI): Promise<StreamInfo | undefined> =>
  streams.info(STREAM_NAMES.public).catch((error: unknown) => {
    if ((error as NatsError).api_error?.err_code === STREAM_NOT_FOUND) return undefined;
    throw error;
  });
