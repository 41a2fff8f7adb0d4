import { headers, type Msg, type MsgHdrs, nanos } from 'nats';
import { unavailable } from '../errors.js';
import { withDeadline } from '../timing.js';
import { newId } from '../tokens.js';
import type { Bus } from './bus.js';

const BUCKET = 'sortie-payloads';
const REFERENCE_HEADER = 'Sortie-Payload';
/** Outlasts every deadline. It only matters when the reader never came. */
const EXPIRY_MS = 5 * 60_000;
const TRANSFER_SECONDS = 30;
/** Headers count towards the server's limit too. */
const HEADER_ROOM = 1024;

/** Encodes a value as a message. One that is too large goes by reference, through the Object Store. */
export async function pack(bus: Bus, value: unknown): Promise<{ data: Uint8Array; headers?: MsgHdrs }> {
  const data = Buffer.from(JSON.stringify(value));
  if (data.length <= (bus.nats.info?.max_payload ?? 0) - HEADER_ROOM) return { data };

  const name = newId();
  await transfer(async () => (await openBucket(bus)).putBlob({ name }, data));
  const reference = headers();
  reference.set(REFERENCE_HEADER, name);
  return { data: new Uint8Array(), headers: reference };
}

export async function unpack(bus: Bus, message: Msg): Promise<unknown> {
  const name = message.headers?.get(REFERENCE_HEADER);
  if (!name) return message.json();

  const data = await transfer(async () => {
    const bucket = await openBucket(bus);
    const blob = await bucket.getBlob(name);
    if (!blob) throw new Error(`The payload ${name} is gone`);
    // If this fails, the expiry deletes it.
    bucket.delete(name).catch(() => undefined);
    return blob;
  });
  return JSON.parse(new TextDecoder().decode(data));
}

/** Opened for each use, which makes it again on a server that has lost its store. */
const openBucket = ({ nats }: Bus) =>
  nats.jetstream({ timeout: TRANSFER_SECONDS * 1000 }).views.os(BUCKET, { ttl: nanos(EXPIRY_MS) });

async function transfer<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await withDeadline(work(), TRANSFER_SECONDS, () => new Error('The transfer stalled'));
  } catch (cause) {
    throw Object.assign(unavailable('The NATS Object Store'), { cause });
  }
}
