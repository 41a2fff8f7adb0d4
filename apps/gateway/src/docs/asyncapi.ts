import { envelope, events, type EventType, SORTIE_VERSION, subjectOfEvent } from '@sortie/contracts';
import { DAY, EVENT_RETENTION_SECONDS, STREAM_NAMES } from '@sortie/service-kit';
import { z } from 'zod';

const DESCRIPTION = [
  `The public events of every account, as CloudEvents 1.0 in JSON. The JetStream stream \`${STREAM_NAMES.public}\` keeps them for ${EVENT_RETENTION_SECONDS / DAY} days.`,
  "Delivery is at least once and in any order: drop repeats by `id`, and order a scan's or a finding's events by `data.version`.",
  'Later releases may add events, fields and values. Subjects that are not listed here are internal.',
].join(' ');

export function buildAsyncApiDocument(): object {
  const published = Object.entries<EventType>(events).filter(([, { audience }]) => audience === 'public');
  const byName = (describe: (name: string, event: EventType) => object) =>
    Object.fromEntries(published.map(([name, event]) => [name, describe(name, event)]));
  const schemas = {};

  return {
    asyncapi: '3.0.0',
    info: {
      title: 'Sortie events',
      version: SORTIE_VERSION,
      description: DESCRIPTION,
      license: { name: 'Apache-2.0' },
    },
    defaultContentType: 'application/cloudevents+json',
    servers: {
      nats: {
        host: '{address}',
        protocol: 'nats',
        variables: {
          address: { default: 'nats:4222', description: 'The default is that of the compose network.' },
        },
        security: [{ type: 'userPassword' }],
      },
    },
    channels: byName((name, event) => ({
      address: subjectOfEvent(event),
      messages: { [name]: { name: event.type, summary: event.summary, payload: payloadOf(event, schemas) } },
    })),
    operations: byName((name, { summary }) => ({
      action: 'send',
      summary,
      channel: { $ref: `#/channels/${name}` },
    })),
    components: { schemas },
  };
}

/** Adds the named schemas that it refers to to `shared`, since a reference is read from the document's root. */
function payloadOf({ type, data }: EventType, shared: object): object {
  const schema = z.toJSONSchema(envelope.extend({ type: z.literal(type), data }), {
    target: 'draft-7',
    override({ jsonSchema }) {
      // A consumer that validates must go on working when a field is added.
      delete jsonSchema.additionalProperties;
      if (jsonSchema.format) delete jsonSchema.pattern;
    },
  });
  const text = JSON.stringify({ ...schema, $schema: undefined });
  const { definitions, ...payload } = JSON.parse(
    text.replaceAll('#/definitions/', '#/components/schemas/'),
  ) as typeof schema;
  Object.assign(shared, definitions);
  return payload;
}
