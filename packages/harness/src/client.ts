import { expect } from '@jest/globals';
import { fileTypesOf, routes } from '@sortie/contracts';
import { ApiError, createClient } from '@sortie/sdk';

/** The SDK, with every reply held to its contract: nothing missing, and nothing undeclared. */
export function checkedClient(options) {
  const client = createClient({ maxRetries: 0, ...options });
  for (const [group, methods] of Object.entries(client)) {
    for (const [name, method] of Object.entries(methods)) {
      const route = routes[group][name];
      methods[name] = (...args) => (route.stream ? checkedEvents : checkedReply)(route, method(...args));
    }
  }
  return client;
}

async function checkedReply(route, call) {
  const reply = await call;
  if (!fileTypesOf(route)) expect(route.output.parse(reply)).toEqual(reply);
  return reply;
}

async function* checkedEvents({ stream }, events) {
  for await (const event of events) {
    expect(stream.events[event.event].parse(event.data)).toEqual(event.data);
    yield event;
  }
}

/** How a call was refused. It fails the test if it was not. */
export async function refusalOf(call) {
  const error = await call.then(
    (reply) => new Error(`Expected a refusal, but got ${JSON.stringify(reply)}`),
    (thrown) => thrown,
  );
  if (!(error instanceof ApiError)) throw error;
  const { status, code, message, details, retryAfterSeconds } = error;
  return { status, code, message, field: details[0]?.path, retryAfterSeconds };
}

export async function expectRefusal(call, status, code, field) {
  expect(await refusalOf(call)).toMatchObject({ status, code, ...(field && { field }) });
}

/** On a busy machine a burst can outlast the deadline of a request. A client then sends it again. */
export const untilAnswered = (call) =>
  call().catch((error) => {
    if (error.code !== 'service_unavailable') throw error;
    return untilAnswered(call);
  });

/** Makes `count` calls at once, and tallies them: `{ ok: 3, no_capacity: 17 }`. */
export async function race(count, call) {
  const results = await Promise.allSettled(Array.from({ length: count }, (_, index) => call(index)));
  const tally = {};
  for (const { status, reason } of results) {
    const outcome = status === 'fulfilled' ? 'ok' : (reason.code ?? String(reason));
    tally[outcome] = (tally[outcome] ?? 0) + 1;
  }
  return tally;
}
