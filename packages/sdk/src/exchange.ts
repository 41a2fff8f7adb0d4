import { messageOf } from '@sortie/domain';
import { ConnectionError } from './errors.js';

export interface Connection {
  apiBase: string;
  headers: Record<string, string>;
}

/** One request, which ends when the caller's signal aborts or the server keeps it waiting. Always `close` it. */
export function openExchange({ apiBase, headers }: Connection, signal: AbortSignal | undefined) {
  // Not AbortSignal.any: Node 20 may collect its timeout, and a long-lived signal keeps every one alive.
  signal?.throwIfAborted();
  const controller = new AbortController();
  const abort = () => controller.abort(new Error('no answer in time'));
  signal?.addEventListener('abort', abort);

  return {
    fetch: (path: string, request: Omit<RequestInit, 'headers'> & Pick<Connection, 'headers'>) =>
      fetch(apiBase + path, {
        ...request,
        headers: { ...headers, ...request.headers },
        // Following a redirect would hand the key to whichever host it names.
        redirect: 'manual',
        signal: controller.signal,
      }),

    async within<Result>(seconds: number, pending: Promise<Result>): Promise<Result> {
      const timer = setTimeout(abort, seconds * 1000);
      try {
        return await pending;
      } catch (error) {
        signal?.throwIfAborted();
        const reason = messageOf((error as Error).cause ?? error);
        throw new ConnectionError(`Could not reach ${apiBase} (${reason}).`, { cause: error });
      } finally {
        clearTimeout(timer);
      }
    },

    close: () => {
      signal?.removeEventListener('abort', abort);
      controller.abort();
    },
  };
}
