import { hints, routes, type StreamPage } from '@sortie/contracts';
import { isOutage, type OperationRequest, pause, request, toRefusal, waitForHint } from '@sortie/service-kit';
import type { Request, Response } from 'express';
import type { Context } from '../context.js';
import { authenticate } from '../http/authenticate.js';
import { EventWriter } from './event-writer.js';

const route = routes.messages.stream;
export type MessagesRequest = OperationRequest<typeof route>;

/** How often a stream's key and its reader are looked at. */
const TEND_SECONDS = 1;

interface Source {
  hint: string;
  /** Both throw once the key no longer holds. */
  checkKey(): Promise<unknown>;
  read(after: number): Promise<StreamPage>;
}

/** The first page is read before any header is sent, so that a refusal is an ordinary one. */
export async function streamMessages(
  context: Context,
  { caller, input }: MessagesRequest,
  req: Request,
  res: Response,
): Promise<void> {
  const { bus, clock, closing, log } = context;
  const source: Source = {
    hint: hints.messagesAdded(input.id),
    checkKey: () => authenticate(context, route, req),
    async read(after) {
      await this.checkKey();
      return request(bus, route, { caller, input: { ...input, after } });
    },
  };

  const first = await source.read(input.after);
  if (first.isLast && first.events.length === 0) {
    // Only this stops an EventSource from reconnecting for ever.
    res.status(204).end();
    return;
  }

  const writer = new EventWriter(res, clock);
  const cutForShutdown = () => writer.cut('The gateway is stopping. Reconnect with Last-Event-ID.');
  const cutForFailure = (error: unknown) => writer.cut(toRefusal(error, log).message);
  if (req.method === 'HEAD') writer.end();
  if (closing.aborted) cutForShutdown();
  closing.addEventListener('abort', cutForShutdown);

  await Promise.all([
    relay(context, source, writer, first).catch(cutForFailure),
    tend(source, writer).catch(cutForFailure),
  ]);
  closing.removeEventListener('abort', cutForShutdown);
}

/** The next page is read only once the reader has taken the last. */
async function relay({ bus }: Context, source: Source, writer: EventWriter, first: StreamPage) {
  const wait = { subject: source.hint, seconds: Infinity, signal: writer.closed };
  const readNews = async (after: number) => {
    const page = await source.read(after).catch(nullIfOutage);
    return page && (page.cursor > after || page.isLast) ? page : null;
  };

  for (let page: StreamPage | null = first; page;) {
    for (const event of page.events) await writer.send(event);
    if (page.isLast || writer.closed.aborted) break;
    const after: number = page.cursor;
    page = await waitForHint(bus, wait, () => readNews(after));
  }
  writer.end();
}

async function tend(source: Source, writer: EventWriter): Promise<void> {
  while (!writer.closed.aborted) {
    writer.tend();
    await source.checkKey().catch(nullIfOutage);
    await pause(TEND_SECONDS, writer.closed);
  }
}

/** The stream stays open through an outage, and then goes on from where it was. */
function nullIfOutage(error: unknown): null {
  if (!isOutage(error)) throw error;
  return null;
}
