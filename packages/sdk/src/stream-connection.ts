import { EVENT_STREAM_TYPE, type Route, STREAM_HEARTBEAT_SECONDS } from '@sortie/contracts';
import { toHttpRequest } from './request.js';
import { type Connection, refusalOf, unreachable } from './send.js';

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
  signal?.throwIfAborted();
  const controller = new AbortController();
  const abort = () => controller.abort(new Error('no answer in time'));
  signal?.addEventListener('abort', abort);

  /** Only waiting for the network is timed, so a caller may take as long as it likes over an event. */
  async function fromNetwork<Result>(pending: Promise<Result>): Promise<Result> {
    const timer = setTimeout(abort, silenceSeconds * 1000);
    try {
      return await pending;
    } catch (error) {
      signal?.throwIfAborted();
      throw unreachable(connection, error);
    } finally {
      clearTimeout(timer);
    }
  }

  try {
    const response = await fromNetwork(
      fetch(connection.apiBase + toHttpRequest(route, input).path, {
        headers: {
          ...connection.headers,
          accept: EVENT_STREAM_TYPE,
          ...(lastEventId && { 'last-event-id': lastEventId }),
        },
        redirect: 'manual',
        signal: controller.signal,
      }),
    );
    if (response.status === 204) {
      yield null;
      return;
    }
    if (
      !response.ok ||
      !response.body ||
      !response.headers.get('content-type')?.startsWith(EVENT_STREAM_TYPE)
    )
      throw refusalOf(connection, response, await fromNetwork(response.text()));

    onOpen?.();
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    for (let chunk; !(chunk = await fromNetwork(reader.read())).done;) yield chunk.value;
  } finally {
    signal?.removeEventListener('abort', abort);
    controller.abort();
  }
}
