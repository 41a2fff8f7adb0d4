import { type Route, type Stream, STREAM_RECONNECT_SECONDS, type StreamEvent } from '@sortie/contracts';
import { pause } from '@sortie/domain';
import { createParser, type EventSourceMessage } from 'eventsource-parser';
import { ApiError, ConnectionError, isTransient } from './errors.js';
import type { Connection } from './exchange.js';
import { DEFAULT_MAX_RETRIES, MAX_WAIT_SECONDS } from './retry.js';
import { readStreamText, type StreamConnectionOptions } from './stream-connection.js';

export interface StreamOptions extends StreamConnectionOptions {
  /** How many reconnections in a row may fail. The client's own `maxRetries` by default. */
  maxRetries?: number;
  /** Called before each wait to reconnect. */
  onInterrupt?: (error: Error, seconds: number) => void;
}

/** Every event of a stream, once and in order, over as many connections as that takes. */
export async function* followStream(
  connection: Connection,
  route: Route & { stream: Stream },
  input: object | undefined,
  options: StreamOptions,
): AsyncGenerator<StreamEvent, void> {
  const { signal, maxRetries = DEFAULT_MAX_RETRIES, onInterrupt } = options;
  let { lastEventId } = options;
  let firstWaitSeconds = STREAM_RECONNECT_SECONDS;

  for (let retries = 0; ; retries++) {
    // One for each connection, so that an event which was cut off is forgotten.
    const received: EventSourceMessage[] = [];
    const parser = createParser({
      onEvent: (message) => received.push(message),
      onRetry: (ms) => (firstWaitSeconds = ms / 1000),
    });
    let last: StreamEvent | undefined;

    try {
      for await (const text of readStreamText(connection, route, input, { ...options, lastEventId })) {
        if (text === null) return;
        retries = 0;
        parser.feed(text);
        for (const { id = '', event = '', data } of received.splice(0)) {
          signal?.throwIfAborted();
          lastEventId = id || lastEventId;
          // A newer server may have events that the types do not.
          if (Object.hasOwn(route.stream.events, event)) yield (last = { id, event, data: JSON.parse(data) });
        }
      }
      if (last && route.stream.isFinal(last)) return;
      throw new ConnectionError(`${connection.apiBase} closed the stream before its end.`);
    } catch (error) {
      const asked = error instanceof ApiError ? error.retryAfterSeconds : undefined;
      const seconds = asked ?? Math.min(firstWaitSeconds * 2 ** retries, MAX_WAIT_SECONDS);
      if (!isTransient(error) || retries >= maxRetries || seconds > MAX_WAIT_SECONDS) throw error;
      onInterrupt?.(error as Error, seconds);
      await pause(seconds, signal);
    }
  }
}
