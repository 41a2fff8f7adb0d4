import type { RouteConfig } from '@asteasolutions/zod-to-openapi';
import { EVENT_STREAM_TYPE, type Stream } from '@sortie/contracts';
import { z } from 'zod';

export const lastEventIdHeader = z.object({
  'Last-Event-ID': z.string().optional().describe('Resumes after the event with this id.'),
});

/** OpenAPI 3.1 has no word for a sequence of events, so the schema is that of one. */
export function describeStream({ events }: Stream): RouteConfig['responses'] {
  const schema = z.union(
    Object.entries(events).map(([name, data]) => z.object({ id: z.string(), event: z.literal(name), data })),
  );
  return {
    200: {
      description: 'Server-Sent Events, each with an `id`, an `event` and its `data` as JSON',
      content: { [EVENT_STREAM_TYPE]: { schema } },
    },
    204: { description: 'The stream has ended, and has nothing after `Last-Event-ID`' },
  };
}
