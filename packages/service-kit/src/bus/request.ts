import { type InputOf, type Operation, type OutputOf, subjectOf } from '@sortie/contracts';
import { ErrorCode } from 'nats';
import { NoReplyError, ServiceError, unavailable } from '../errors.js';
import type { OperationRequest } from '../handlers.js';
import { currentRequestId } from '../request-id.js';
import type { Bus } from './bus.js';
import { pack, unpack } from './payload.js';
import type { WireReply, WireRequest } from './wire.js';

const DEFAULT_DEADLINE_SECONDS = 15;

/** Has one replica of the owning service run an operation. Its refusal is thrown here as it was there. */
export async function request<Op extends Operation>(
  bus: Bus,
  operation: Op,
  operationRequest: OperationRequest<Op>,
): Promise<OutputOf<Op>> {
  // While it reconnects, the client would hold the request until its deadline.
  if (!bus.isConnected()) throw unavailable('NATS');

  const timeout = (operation.deadlineSeconds ?? DEFAULT_DEADLINE_SECONDS) * 1000;
  const wire: WireRequest = {
    ...operationRequest,
    requestId: currentRequestId(),
    deadline: Date.now() + timeout,
  };
  const { data, headers } = await pack(bus, wire);

  const message = await bus.nats
    .request(subjectOf(operation), data, { timeout, headers })
    .catch((error: unknown) => {
      const isNobodyThere = (error as { code?: ErrorCode }).code === ErrorCode.NoResponders;
      throw isNobodyThere
        ? unavailable(`The ${operation.service} service`)
        : new NoReplyError(operation.service);
    });

  const reply = (await unpack(bus, message).catch(() => {
    throw new NoReplyError(operation.service);
  })) as WireReply;
  if (reply.error) throw new ServiceError(reply.error.code, reply.error.message, reply.error.details);
  return reply.output as OutputOf<Op>;
}

/** A request that a service makes on its own behalf. */
export const ask = <Op extends Operation & { access: 'service' }>(
  bus: Bus,
  operation: Op,
  input: InputOf<Op>,
) => request(bus, operation, { input, caller: { kind: 'service' } });
