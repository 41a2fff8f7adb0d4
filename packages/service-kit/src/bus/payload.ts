import { MEBIBYTE } from '@sortie/contracts';
import { headers, type Msg, type MsgHdrs } from 'nats';
import { MINUTE } from '../clock.js';
import { newId } from '../tokens.js';
import { blobStore } from './blob-store.js';
import type { Bus } from './bus.js';

/** The expiry outlasts every deadline. It only matters when the reader never came. */
export const payloads = blobStore('sortie-payloads', 5 * MINUTE);
const REFERENCE_HEADER = 'Sortie-Payload';
/** Headers count towards the server's limit too. */
const HEADER_ROOM = 1024;
/** The client forgets the server's limit while it reconnects. */
const USUAL_MAX_PAYLOAD = MEBIBYTE;

/** Encodes a value as a message. One that is too large goes by reference, through the Object Store. */
export async function pack(bus: Bus, value: unknown): Promise<{ data: Uint8Array; headers?: MsgHdrs }> {
  const data = Buffer.from(JSON.stringify(value));
  if (data.length <= (bus.nats.info?.max_payload ?? USUAL_MAX_PAYLOAD) - HEADER_ROOM) return { data };

  const name = newId();
  await payloads.put(bus, name, data);
  const reference = headers();
  reference.set(REFERENCE_HEADER, name);
  return { data: new Uint8Array(), headers: reference };
}

export async function unpack(bus: Bus, message: Msg): Promise<unknown> {
  const name = message.headers?.get(REFERENCE_HEADER);
  if (!name) return message.json();

  const data = await payloads.get(bus, name);
  void payloads.delete(bus, [name]);
  return JSON.parse(new TextDecoder().decode(data));
}
