import { z } from 'zod';
import { count } from '../fields.js';
import type { ServiceName } from '../operation.js';
import { internalOperationOf } from './define-operation.js';
import { parkedDetail, parkedId, parkedMessage, replayResult } from '../resources/parked-message.js';

/** Answered by every service, about the messages that it has parked. */
export function parkedOf(service: ServiceName) {
  const defineOperation = internalOperationOf(service);
  const body = z.object({ id: parkedId });
  return {
    list: defineOperation({
      name: 'parked.list',
      body: z.object({ after: parkedId.optional(), limit: count }),
      output: z.object({ messages: z.array(parkedMessage), total: count }),
      // A service that hangs holds up the list of the others for this long.
      deadlineSeconds: 5,
    }),
    get: defineOperation({ name: 'parked.get', body, output: parkedDetail }),
    replay: defineOperation({ name: 'parked.replay', body, output: replayResult, deadlineSeconds: 50 }),
    discard: defineOperation({ name: 'parked.discard', body, output: z.null() }),
  };
}
