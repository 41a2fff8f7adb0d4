import {
  type ErrorCode as RefusalCode,
  type ErrorDetail,
  type InputOf,
  type Operation,
  type OutputOf,
  type ServiceName,
  subjectOf,
} from '@sortie/contracts';
import { ErrorCode, headers as newHeaders } from 'nats';
import { noReply, ServiceError, UncertainError, unavailable } from '../errors.js';
import type { OperationRequest } from '../handlers.js';
import { currentRequestId } from '../request-id.js';
import { newId } from '../tokens.js';
import type { Bus } from './bus.js';
import { pack, unpack } from './payload.js';
import { PRESENCE_HEADER, whilePresent } from './presence.js';

/** Input is validated once, at the gateway. The bus is private to the services, which trust it. */
export interface WireRequest extends OperationRequest {
  requestId?: string;
  /** Epoch milliseconds. After it the caller has given up, so the work is not begun. */
  deadline: number;
}

export type WireReply =
  | { output: unknown; error?: undefined }
  | { error: { code: RefusalCode; message: string; details?: ErrorDetail[]; isUncertain: boolean } };

const DEFAULT_DEADLINE_SECONDS = 15;
/** How often a request with a longer deadline checks that its replica is alive. By the first check, work has begun. */
const PROBE_SECONDS = 10;

/** Has one replica of the owning service run an operation. Its refusal is thrown here as it was there. */
export async function request<Op extends Operation>(
  bus: Bus,
  operation: Op,
  operationRequest: OperationRequest<Op>,
  probeSeconds = PROBE_SECONDS,
): Promise<OutputOf<Op>> {
  // While it reconnects, the client would hold the request until its deadline.
  if (!bus.isConnected()) throw unavailable('NATS');

  const timeout = (operation.deadlineSeconds ?? DEFAULT_DEADLINE_SECONDS) * 1000;
  const wire: WireRequest = {
    ...operationRequest,
    requestId: currentRequestId(),
    deadline: Date.now() + timeout,
  };
  const packed = await pack(bus, wire);
  const presenceId = timeout > DEFAULT_DEADLINE_SECONDS * 1000 ? newId() : undefined;
  if (presenceId) (packed.headers ??= newHeaders()).set(PRESENCE_HEADER, presenceId);
  const { data, headers } = packed;

  const { service } = operation;
  const sent = bus.nats.request(subjectOf(operation), data, { timeout, headers }).catch((error: unknown) => {
    const isNobodyThere = (error as { code?: ErrorCode }).code === ErrorCode.NoResponders;
    throw isNobodyThere ? unavailable(`The ${service} service`) : noReply(service);
  });
  const answer = await (presenceId
    ? whilePresent(bus, { service, id: presenceId, probeSeconds }, sent)
    : untilReconnect(bus, service, sent));

  const reply = (await unpack(bus, answer).catch(() => {
    throw noReply(service);
  })) as WireReply;
  if (reply.error) {
    const { code, message, details, isUncertain } = reply.error;
    throw new (isUncertain ? UncertainError : ServiceError)(code, message, details);
  }
  return reply.output as OutputOf<Op>;
}

/** Fails on a reconnection, since a short request or its reply was almost certainly lost with the connection. */
function untilReconnect<Reply>(bus: Bus, service: ServiceName, reply: Promise<Reply>): Promise<Reply> {
  return new Promise((resolve, reject) => {
    const stopListening = bus.onReconnect(() => reject(noReply(service)));
    reply.then(resolve, reject).finally(stopListening);
  });
}

/** A request that a service makes on its own behalf. */
export const ask = <Op extends Operation & { access: 'service' }>(
  bus: Bus,
  operation: Op,
  input: InputOf<Op>,
) => request(bus, operation, { input, caller: { kind: 'service' } });
