import { EVENT_STREAM_TYPE, type Route, STREAM_HEARTBEAT_SECONDS } from '@sortie/contracts';
import { type Connection, openExchange } from './exchange.js';
import { toHttpRequest } from './request.js';
import { refusalOf } from './send.js';

const DEFAULT_SILENCE_SECONDS = 3 * STREAM_HEARTBEAT_SECONDS;

export interface StreamConnectionOptions {
  signal?: AbortSignal;
  /** Resumes after the event with this id. */
  lastEventId?: string;
  /** After how long without a byte the connection counts as lost. Three heartbeats by default. */
  silenceSeconds?: number;
  /** Called each time that a connection has been accepted. */
  onOpen?: () => void;
}

/** The text of one connection to a stream, as it arrives. A 204, which says that no more will come, gives null. */
export async function* readStreamText(
  connection: Connection,
  route: Route,
  input: object | undefined,
  { signal, lastEventId, silenceSeconds = DEFAULT_SILENCE_SECONDS, onOpen }: StreamConnectionOptions,
): AsyncGenerator<string | null> {
  const exchange = openExchange(connection, signal);
  // Only waiting for the network is timed, so a caller may take as long as it likes over an event.
  const fromNetwork = <Result>(pending: Promise<Result>) => exchange.within(silenceSeconds, pending);

  try {
    const headers = { accept: EVENT_STREAM_TYPE, ...(lastEventId && { 'last-event-id': lastEventId }) };
    const response = await fromNetwork(exchange.fetch(toHttpRequest(route, input).path, { headers }));
    if (response.status === 204) {
      yield null;
      return;
    }
    const isStream = response.ok && response.headers.get('content-type')?.startsWith(EVENT_STREAM_TYPE);
    if (!isStream || !response.body)
      throw refusalOf(connection, response, await fromNetwork(response.text()));

    onOpen?.();
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    for (let chunk; !(chunk = await fromNetwork(reader.read())).done;) yield chunk.value;
  } finally {
    exchange.close();
  }
}
