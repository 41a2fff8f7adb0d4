import { healthOf, subjectOf } from '@sortie/contracts';
import type { Msg } from 'nats';
import { noReply } from '../errors.js';
import { parkedOperations } from '../events/parked.js';
import type { OperationHandler } from '../handlers.js';
import { isOutcomeUnknown, toRefusal } from '../refusal.js';
import { withRequestId } from '../request-id.js';
import type { Runtime } from '../runtime.js';
import { InFlight } from '../timing.js';
import { pack, unpack } from './payload.js';
import { PRESENCE_HEADER, showPresence } from './presence.js';
import type { WireReply, WireRequest } from './request.js';

/** Answers these operations, and the kit's own, in a queue group that the service's replicas share. */
export async function serveOperations<Context extends Runtime>(
  context: Context,
  handlers: OperationHandler<Context>[],
): Promise<void> {
  const { name, bus, pool, log, shutdown } = context;
  const health = { operation: healthOf(name), handle: () => pool.query('SELECT 1').then(() => null) };
  const answers = new InFlight();

  const subscriptions = [...handlers, health, ...parkedOperations(name)].map((handler) =>
    bus.nats.subscribe(subjectOf(handler.operation), {
      queue: name,
      callback: (error, message) => {
        if (error) log.error({ err: error }, 'A subscription failed');
        else answers.add(answer(context, handler, message));
      },
    }),
  );
  await bus.nats.flush();

  shutdown.add('operations', async () => {
    if (bus.isConnected()) await Promise.all(subscriptions.map((subscription) => subscription.drain()));
    await answers.allFinished();
  });
}

async function answer<Context extends Runtime>(
  context: Context,
  handler: OperationHandler<Context>,
  message: Msg,
) {
  const { name, bus, log } = context;
  const presenceId = message.headers?.get(PRESENCE_HEADER);
  const leave = presenceId ? showPresence(bus, name, presenceId) : undefined;
  try {
    const wire = (await unpack(bus, message)) as WireRequest;
    const reply = await withRequestId(wire.requestId, () => run(context, handler, wire));
    const { data, headers } = await pack(bus, reply);
    message.respond(data, { headers });
  } catch (error) {
    log.warn({ err: error, operation: handler.operation.name }, 'Could not answer a request');
  } finally {
    leave?.();
  }
}

async function run<Context extends Runtime>(
  context: Context,
  { operation, handle }: OperationHandler<Context>,
  wire: WireRequest,
): Promise<WireReply> {
  const began = performance.now();
  let reply: WireReply;
  try {
    if (Date.now() > wire.deadline) throw noReply(operation.service);
    reply = { output: await handle(wire, context) };
  } catch (error) {
    const { code, message, details } = toRefusal(error, context.log);
    reply = { error: { code, message, details, isUncertain: isOutcomeUnknown(error) } };
  }
  const ms = performance.now() - began;
  context.metrics.record('operation', operation.name, reply.error?.code ?? 'ok', ms);
  context.log.debug({ operation: operation.name, code: reply.error?.code, ms: Math.round(ms) }, 'Answered');
  return reply;
}
