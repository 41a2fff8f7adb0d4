import { connect, type NatsConnection } from 'nats';

// Tests look at the bus as an outside consumer would, rather than through the code that they are testing.

function open(natsUrl: string): Promise<NatsConnection> {
  const { host, username, password } = new URL(natsUrl);
  return connect({ servers: host, user: username, pass: password });
}

export async function withConnection<Result>(
  natsUrl: string,
  work: (nats: NatsConnection) => Promise<Result>,
) {
  const nats = await open(natsUrl);
  try {
    return await work(nats);
  } finally {
    await nats.close();
  }
}

/** Everything that a stream holds, oldest first. */
export const readStream = (natsUrl: string, stream: string) =>
  withConnection(natsUrl, async (nats) => {
    const { streams } = await nats.jetstreamManager();
    const { state } = await streams.info(stream);
    const messages = [];
    for (let seq = state.first_seq; seq > 0 && seq <= state.last_seq; seq++) {
      const message = await streams.getMessage(stream, { seq });
      messages.push({ subject: message.subject, event: message.json<Record<string, unknown>>() });
    }
    return messages;
  });

/** Publishes with no message id, so that a repeat is delivered rather than dropped. */
export const publishToStream = (natsUrl: string, messages: { subject: string; event: unknown }[]) =>
  withConnection(natsUrl, async (nats) => {
    for (const { subject, event } of messages) await nats.jetstream().publish(subject, JSON.stringify(event));
  });

export const countUnhandledEvents = (natsUrl: string) =>
  withConnection(natsUrl, async (nats) => {
    const { streams, consumers } = await nats.jetstreamManager();
    let count = 0;
    for await (const stream of streams.names()) {
      for await (const consumer of consumers.list(stream)) {
        if (consumer.config.durable_name) count += consumer.num_pending + consumer.num_ack_pending;
      }
    }
    return count;
  });

export const countStoredObjects = (natsUrl: string, bucket: string) =>
  withConnection(natsUrl, async (nats) => {
    const { streams } = await nats.jetstreamManager();
    const { state } = await streams.info(`OBJ_${bucket}`, { subjects_filter: `$O.${bucket}.C.>` });
    return Object.keys(state.subjects ?? {}).length;
  });

export const purgeStream = (natsUrl: string, stream: string) =>
  withConnection(natsUrl, async (nats) => (await nats.jetstreamManager()).streams.purge(stream));

/** Records every message that crosses the bus, requests and stored objects included, until `stop` returns them. */
export async function tapBus(natsUrl: string) {
  const nats = await open(natsUrl);
  const seen: string[] = [];
  nats.subscribe('>', { callback: (_, message) => seen.push(`${message.subject} ${message.string()}`) });
  await nats.flush();
  return { stop: () => nats.drain().then(() => seen) };
}

/** Publishes or subscribes to each subject, and returns those that the server let through. */
export const permittedOf = (natsUrl: string, action: 'publish' | 'subscribe', subjects: string[]) =>
  withConnection(natsUrl, async (nats) => {
    const permitted = new Set(subjects);
    void (async () => {
      for await (const { permissionContext } of nats.status())
        permitted.delete(permissionContext?.subject ?? '');
    })();
    for (const subject of subjects) nats[action](subject);
    // Refusals come before the answer to the first, and have been read by that to the second.
    await nats.flush();
    await nats.flush();
    return [...permitted];
  });
