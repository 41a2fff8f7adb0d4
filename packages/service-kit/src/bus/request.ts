import { type InputOf, type Operation, type OutputOf, subjectOf } from '@sortie/contracts';
import { ErrorCode } from 'nats';
import { noReply, ServiceError, UncertainError, unavailable } from '../errors.js';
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

  const answer = await bus.nats
    .request(subjectOf(operation), data, { timeout, headers })
    .catch((error: unknown) => {
      const isNobodyThere = (error as { code?: ErrorCode }).code === ErrorCode.NoResponders;
      throw isNobodyThere ? unavailable(`The ${operation.service} service`) : noReply(operation.service);
    });

  const reply = (await unpack(bus, answer).catch(() => {
    throw noReply(operation.service);
  })) as WireReply;
  if (reply.error) {
    const { code, message, details, isUncertain } = reply.error;
    throw new (isUncertain ? UncertainError : ServiceError)(code, message, details);
  }
  return reply.output as OutputOf<Op>;
}

/** A request that a service makes on its own behalf. */
export const ask = <Op extends Operation & { access: 'service' }>(
  bus: Bus,
  operation: Op,
  input: InputOf<Op>,
) => request(bus, operation, { input, caller: { kind: 'service' } });
