import { z } from 'zod';
import { count } from '../fields.js';
import { defineOperation, type ServiceName } from '../operation.js';
import { parkedDetail, parkedId, parkedMessage, replayResult } from '../resources/parked-message.js';

/** Answered by every service, about the messages that it has parked. */
export function parkedOf(service: ServiceName) {
  const shared = { service, access: 'service' } as const;
  const one = { ...shared, body: z.object({ id: parkedId }) };
  return {
    list: defineOperation({
      ...shared,
      name: 'parked.list',
      body: z.object({ after: parkedId.optional(), limit: count }),
      output: z.object({ messages: z.array(parkedMessage), total: count }),
      // A service that hangs holds up the list of the others for this long.
      deadlineSeconds: 5,
    }),
    get: defineOperation({ ...one, name: 'parked.get', output: parkedDetail }),
    replay: defineOperation({ ...one, name: 'parked.replay', output: replayResult, deadlineSeconds: 50 }),
    discard: defineOperation({ ...one, name: 'parked.discard', output: z.null() }),
  };
}
