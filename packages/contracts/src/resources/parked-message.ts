import { z } from 'zod';
import { namedObject, timestamp } from '../fields.js';
import { SERVICE_NAMES, type ServiceName } from '../operation.js';

export const PARKED_ID_DIGITS = 12;

export const serviceName = z.enum(SERVICE_NAMES);

/** It begins with the service that holds the message, so that only that one need be up to find it. */
export const parkedId = z
  .string()
  .regex(
    new RegExp(`^(${SERVICE_NAMES.join('|')})-[0-9a-f]{${PARKED_ID_DIGITS}}$`),
    'Use the id of a parked message, such as findings-3fa9c0d1e2f3',
  );

export const serviceOfParked = (id: string) => id.slice(0, id.lastIndexOf('-')) as ServiceName;

export const parkedMessage = namedObject('ParkedMessage', {
  id: parkedId,
  service: serviceName,
  consumer: z.string().describe("The service's consumer on the bus, which is named after its event type."),
  eventType: z.string().nullable().describe('Null, like the two ids, if the message is not an event.'),
  eventId: z.string().nullable(),
  accountId: z.string().nullable(),
  error: z.string().describe('Why it last failed.'),
  parkedAt: timestamp,
});
export type ParkedMessage = z.infer<typeof parkedMessage>;

export const parkedDetail = parkedMessage.extend({
  payload: z.string().describe('The message as it came, read as UTF-8.'),
});
export type ParkedDetail = z.infer<typeof parkedDetail>;

export const replayResult = z.object({
  id: parkedId,
  handled: z.boolean().describe('If not, it stays parked.'),
  error: z.string().nullable(),
});
export type ReplayResult = z.infer<typeof replayResult>;
