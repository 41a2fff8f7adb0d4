import { z } from 'zod';
import { count } from './fields.js';

export const EVENT_STREAM_TYPE = 'text/event-stream';

/** The longest that an open stream stays silent. */
export const STREAM_HEARTBEAT_SECONDS = 15;
/** How long a client waits before it reconnects. */
export const STREAM_RECONNECT_SECONDS = 1;

/** The schema of each event's data, by the event's name. */
export type StreamEvents = Record<string, z.ZodType>;

export type StreamEvent<Events extends StreamEvents = StreamEvents> = {
  [Name in keyof Events & string]: { id: string; event: Name; data: z.output<Events[Name]> };
}[keyof Events & string];

export interface Stream {
  events: StreamEvents;
  /** Tells the close that follows a stream's end from a dropped connection. */
  isFinal(event: StreamEvent): boolean;
}

/** What the handler of a stream returns: the next events after `after`. The gateway sends them, and asks again. */
export const streamPage = z.object({
  events: z.array(z.object({ id: z.string(), event: z.string(), data: z.unknown() })),
  cursor: count.describe('The `after` of the next page.'),
  isLast: z.boolean(),
});
export type StreamPage = z.infer<typeof streamPage>;
