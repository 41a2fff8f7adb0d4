import { ErrorCode, nanos, type StreamInfo } from 'nats';
import type { Bus } from '../bus/bus.js';
import { repeat } from '../repeat.js';
import type { Runtime } from '../runtime.js';
import {
  EVENT_RETENTION_SECONDS,
  ensureStream,
  findMessage,
  ignoreMissing,
  type Stream,
  STREAM_NAMES,
} from './streams.js';

// These subjects lead from one account of infra/nats/nats.conf to another.
const FEED_API = 'feed.api';
const ORIGIN = { api: 'platform.api', deliver: 'feed.deliver' };

const CHECK_SECONDS = 5;

/**
 * Keeps the mirror of the public stream that outside consumers read. It is in an account of its own, where nothing
 * that they do can reach a service. A server without that account, such as that of `sortie up`, has no mirror.
 */
export function keepEventFeed(runtime: Runtime): void {
  const { bus } = runtime;
  const wakeUp = repeat(runtime, 'Mirroring the public events', CHECK_SECONDS, async () => {
    if (!bus.isConnected()) return;
    await ensureMirror(bus).catch((error: unknown) => {
      if ((error as { code?: ErrorCode }).code !== ErrorCode.NoResponders) throw error;
    });
  });
  bus.onReconnect(wakeUp.notify);
}

async function ensureMirror(bus: Bus): Promise<void> {
  const { streams } = await bus.nats.jetstreamManager({ apiPrefix: FEED_API, checkAPI: false });
  // Read before the origin, so that the mirror can seem ahead only if the origin has lost events.
  const mirror = await streams.info(STREAM_NAMES.public).catch(ignoreMissing('stream'));
  const origin = await ensureStream(bus, 'public');
  if (mirror && (await follows(bus, mirror, origin))) return;

  if (mirror) await streams.delete(origin.name);
  await streams.add({
    name: origin.name,
    description: origin.epoch,
    mirror: { name: origin.name, external: ORIGIN },
    max_age: nanos(EVENT_RETENTION_SECONDS * 1000),
  });
}

/** A mirror copies by sequence number, so it would skip events if its origin reused numbers after a loss. */
async function follows(bus: Bus, { config, state }: StreamInfo, origin: Stream): Promise<boolean> {
  if (config.description !== origin.epoch || state.last_seq > origin.lastSequence) return false;
  if (state.messages === 0) return true;
  const last = await findMessage(bus, origin.name, state.last_seq);
  return !last || last.time.getTime() === Date.parse(state.last_ts);
}
