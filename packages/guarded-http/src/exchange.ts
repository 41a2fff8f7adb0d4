import type { ClientRequest, IncomingMessage } from 'node:http';

/** One timer for the whole exchange, since a reply that drips never trips an idle timeout. */
export async function withinTime<T>(
  connection: { destroy: (error: Error) => void },
  timeoutMs: number,
  work: () => Promise<T>,
): Promise<T> {
  const giveUp = () => connection.destroy(new Error(`no reply within ${timeoutMs / 1000} seconds`));
  const timer = setTimeout(giveUp, timeoutMs);
  try {
    return await work();
  } finally {
    clearTimeout(timer);
  }
}

/** Sends the request, and settles when the reply's headers have come. */
export async function responseTo(request: ClientRequest, body?: string | Buffer): Promise<IncomingMessage> {
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    request.on('response', resolve).on('error', reject);
    request.on('close', () => reject(new Error('the connection closed without a reply')));
    request.end(body);
  });
  // Node takes any closing for the end of a body that has no declared length, even a timeout's.
  request.on('error', (error) => response.destroy(error));
  return response;
}
