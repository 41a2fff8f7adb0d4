// Keeps each of Sortie's public events as a file. Copy this folder, and put your own work in `handle`.
//
//   npm install
//   NATS_URL=nats://consumer:PASSWORD@127.0.0.1:4222 node consumer.mjs NAME FOLDER

import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { AckPolicy, connect } from 'nats';

/** @typedef {{ id: string, type: string, time: string, accountid: string, data: unknown }} SortieEvent */

const STREAM = 'SORTIE_EVENTS';
/** Or fewer, such as `events.v1.finding.*`. A name keeps its filter, so take a new name for a new one. */
const SUBJECTS = 'events.v1.>';
const RETRY_MS = 1000;

const [name = '', folder = ''] = process.argv.slice(2);
const url = process.env.NATS_URL ?? '';
if (!/^[\w-]+$/.test(name) || !folder || !URL.canParse(url)) {
  console.error('Usage: NATS_URL=nats://consumer:PASSWORD@HOST:4222 node consumer.mjs NAME FOLDER');
  console.error('NAME is letters, digits, "-" and "_". Copies that run under one name share the work.');
  process.exit(2);
}

/**
 * An event can come again, even days later. So the work and the note of its id must be one step: here a file that is
 * named after the id, and in a database one transaction with a unique key.
 *
 * @param {SortieEvent} event
 */
async function handle(event) {
  const path = join(folder, `${encodeURIComponent(event.id)}.json`);
  if (existsSync(path)) return;
  const draft = join(folder, `.${randomUUID()}.draft`);
  await writeFile(draft, JSON.stringify(event), { flush: true });
  await rename(draft, path);
  console.log(event.time, event.type, event.id);
}

/**
 * Reads until it is stopped. It throws if the server has lost the stream or this consumer.
 *
 * @param {import('nats').NatsConnection} nats
 * @param {AbortSignal} stopping
 */
async function consume(nats, stopping) {
  // The server keeps the position under the name. Where it has none, this begins at the oldest event.
  const { consumers } = await nats.jetstreamManager();
  await consumers.add(STREAM, {
    durable_name: name,
    filter_subject: SUBJECTS,
    ack_policy: AckPolicy.Explicit,
  });
  const consumer = await nats.jetstream().consumers.get(STREAM, name);
  console.error(`Reading ${SUBJECTS} as ${name}.`);

  const messages = await consumer.consume({
    max_messages: 20,
    expires: 5000,
    abort_on_missing_resource: true,
  });
  stopping.onabort = () => messages.stop();
  if (stopping.aborted) return;

  for await (const message of messages) {
    try {
      await handle(message.json());
      // Only now, so that a crash before this line means another delivery, and never a lost event.
      message.ack();
    } catch (error) {
      console.error(`Message ${message.seq} failed, and will come again: ${String(error)}`);
      message.nak(Math.min(message.info.deliveryCount, 60) * RETRY_MS);
    }
  }
}

await mkdir(folder, { recursive: true });

// The client ignores the user and password in a URL.
const { host, username, password, protocol } = new URL(url);
const nats = await connect({
  servers: host,
  user: decodeURIComponent(username),
  pass: decodeURIComponent(password),
  ...(protocol === 'tls:' && { tls: {} }),
  maxReconnectAttempts: -1,
  reconnectTimeWait: RETRY_MS,
}).catch((/** @type {unknown} */ error) => {
  console.error(`Could not connect to ${host}: ${String(error)}`);
  process.exit(1);
});

const stopping = new AbortController();
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stopping.abort());

// The client reconnects for ever, unless the server refuses its password.
void nats.closed().then((failure) => {
  if (failure) console.error(`NATS closed the connection: ${failure.message}`);
  process.exit(failure ? 1 : 0);
});

while (!stopping.signal.aborted) {
  await consume(nats, stopping.signal).catch(async (/** @type {unknown} */ error) => {
    console.error(`Waiting for the stream: ${String(error)}`);
    await sleep(RETRY_MS);
  });
}

// Sends the last acknowledgements, if the server is there. Whatever it does not hear of comes again.
await Promise.race([nats.flush().catch(() => undefined), sleep(RETRY_MS)]);
await nats.close();
