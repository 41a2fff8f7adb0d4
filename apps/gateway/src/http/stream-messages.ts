import { hints, routes, type StreamPage } from '@sortie/contracts';
import { pause } from '@sortie/domain';
import {
  isOutage,
  type OperationRequest,
  request,
  ServiceError,
  toRefusal,
  waitForHint,
} from '@sortie/service-kit';
import type { Response } from 'express';
import type { Context } from '../context.js';
import type { Call } from '../pipeline/call.js';
import { authorise } from '../pipeline/pipeline.js';
import { EventWriter } from './event-writer.js';

const route = routes.messages.stream;
export type MessagesRequest = OperationRequest<typeof route>;

/** How often a stream's credentials and its reader are checked. */
const CHECK_SECONDS = 1;
const MAX_STREAMS_PER_ACTOR = 50;
const RETRY_SECONDS = 5;

interface Source {
  hint: string;
  /** Both throw once the caller may no longer read. */
  checkCaller(): Promise<void>;
  read(after: number): Promise<StreamPage>;
}

export async function streamMessages(
  context: Context,
  call: Call,
  { caller, input }: MessagesRequest,
  res: Response,
) {
  const source: Source = {
    hint: hints.messagesAdded(input.id),
    checkCaller: async () => authorise(route, await call.authenticate()),
    async read(after) {
      await this.checkCaller();
      return request(context.bus, route, { caller, input: { ...input, after } });
    },
  };

  const { openStreams } = context;
  const { id } = caller.actor;
  const count = () => openStreams.get(id) ?? 0;
  if (count() >= MAX_STREAMS_PER_ACTOR) {
    res.set('retry-after', String(RETRY_SECONDS));
    throw new ServiceError(
      'too_many_streams',
      `The limit is ${MAX_STREAMS_PER_ACTOR} open streams for each API key. Close one, or use another key.`,
    );
  }
  openStreams.set(id, count() + 1);
  await stream(context, source, input.after, res).finally(() =>
    count() > 1 ? openStreams.set(id, count() - 1) : openStreams.delete(id),
  );
}

/** The first page is read before any header is sent, so that a refusal is an ordinary one. */
async function stream(context: Context, source: Source, after: number, res: Response): Promise<void> {
  const { clock, closing, log } = context;
  const first = await source.read(after);
  if (first.isLast && first.events.length === 0) {
    // Only this stops an EventSource from reconnecting for ever.
    res.status(204).end();
    return;
  }

  const writer = new EventWriter(res, clock);
  const cutForShutdown = () => writer.cut('The gateway is stopping. Reconnect with Last-Event-ID.');
  const cutForFailure = (error: unknown) => writer.cut(toRefusal(error, log).message);
  if (res.req.method === 'HEAD') writer.end();
  if (closing.aborted) cutForShutdown();
  closing.addEventListener('abort', cutForShutdown);

  await Promise.all([
    relay(context, source, writer, first).catch(cutForFailure),
    supervise(source, writer).catch(cutForFailure),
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

async function supervise(source: Source, writer: EventWriter): Promise<void> {
  while (!writer.closed.aborted) {
    writer.checkReader();
    await source.checkCaller().catch(nullIfOutage);
    await pause(CHECK_SECONDS, writer.closed);
  }
}

/** The stream stays open through an outage, and then goes on from where it was. */
function nullIfOutage(error: unknown): null {
  if (!isOutage(error)) throw error;
  return null;
}
