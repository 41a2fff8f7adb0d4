import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { MAX_BATCH_BYTES, routes, STATUS_OF_ERROR } from '@sortie/contracts';
import { StateChanges } from '../support/waiting.js';

export const RUNNER_TOKEN = 'svcr_0123456789abcdef';

export const refusal = (code, headers = {}) => ({
  status: STATUS_OF_ERROR[code],
  headers,
  body: { error: `Refused with ${code}.`, code, requestId: 'test' },
});

/** The reply that is never delivered, although its request may have taken effect. */
export const LOST = { status: 0 };

const ok = (body) => ({ status: 200, body });
const OPERATIONS = {
  heartbeat: 'heartbeat',
  claim: 'claimJob',
  events: 'sendEvents',
  finish: 'finishJob',
  findings: 'listKnownFindings',
};

// Long past, so a runner that compared it with its own clock would be caught.
const leaseExpiresAt = new Date(Date.now() - 365 * 86_400_000).toISOString();

/** The server's side of the runner protocol, on loopback, as strict as the real one about what it takes. */
export async function startStandInServer() {
  const changes = new StateChanges();
  const closing = new AbortController();
  const jobs = [];

  const server = {
    url: '',
    intervalSeconds: 1 / 3,
    leaseSeconds: 1,
    cancelJobIds: [],
    /** Every request so far, as `{ kind, url, body, raw }`. */
    requests: [],
    /** By kind of request: a function that answers in place of the usual handler, which it may call. */
    intercept: {},

    requestsOf: (kind) => server.requests.filter((request) => request.kind === kind),
    until: (condition) => changes.until(condition, { signal: closing.signal }),

    /** Queues a job, and returns the record of what the runner does with it. */
    offer(job) {
      const record = {
        job,
        token: `job-token-${randomUUID()}`,
        cancelRequested: false,
        knownFindings: [],
        batches: [],
        events: (type) => record.batches.flat().filter((event) => !type || event.type === type),
        untilEvent: (type) => server.until(() => record.events(type).length > 0),
        finished: () => server.until(() => record.finish).then(() => record.finish),
      };
      jobs.push(record);
      changes.notify();
      return record;
    },

    async close() {
      closing.abort();
      http.close().closeAllConnections();
      await once(http, 'close');
    },
  };

  const handlers = {
    heartbeat: () => ok({ intervalSeconds: server.intervalSeconds, cancelJobIds: server.cancelJobIds }),

    async claim({ body: { claimId }, socket }) {
      const find = () => jobs.find((job) => job.claimId === claimId) ?? jobs.find((job) => !job.claimId);
      await server.until(find);
      const record = find();
      if (!record || socket.destroyed) return { status: 204 };
      record.claimId = claimId;
      return ok({
        job: record.job,
        jobToken: record.token,
        leaseExpiresAt,
        leaseSeconds: server.leaseSeconds,
      });
    },

    findings: (_, { knownFindings, retireJs }) => ok({ findings: knownFindings, retireJs }),

    events({ body: { sequence, events } }, { batches, cancelRequested }) {
      if (sequence > batches.length + 1) return refusal('sequence_gap');
      if (sequence > batches.length) batches.push(events);
      return ok({ acknowledged: batches.length, cancelRequested, leaseExpiresAt });
    },

    finish({ body: { lastSequence, ...verdict } }, record) {
      if (lastSequence !== record.batches.length) return refusal('sequence_gap');
      record.finish = verdict;
      return ok({ status: verdict.outcome });
    },
  };

  function handle(request, authorization) {
    const record = jobs.find(({ job }) => request.url.includes(job.id));
    if (authorization !== `Bearer ${record?.token ?? RUNNER_TOKEN}`) return refusal('unauthorized');
    if (Buffer.byteLength(request.raw) > MAX_BATCH_BYTES) return refusal('payload_too_large');
    const schema = routes.runnerProtocol[OPERATIONS[request.kind]].body;
    if (schema && !schema.safeParse(request.body).success) return refusal('validation_failed');
    return handlers[request.kind](request, record);
  }

  const http = createServer(async (incoming, response) => {
    const raw = await text(incoming).catch(() => undefined);
    if (raw === undefined) return;
    const kind = /(\w+)(\?|$)/.exec(incoming.url)[1];
    const request = { kind, url: incoming.url, body: raw ? JSON.parse(raw) : undefined, raw };
    server.requests.push(Object.defineProperty(request, 'socket', { value: incoming.socket }));
    changes.notify();

    const usual = () => handle(request, incoming.headers.authorization);
    const reply = await (server.intercept[kind] ?? usual)(usual, request);
    if (reply === LOST) response.destroy();
    else response.writeHead(reply.status, reply.headers).end(JSON.stringify(reply.body));
    changes.notify();
  });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  server.url = `http://127.0.0.1:${http.address().port}`;
  return server;
}

/** An interceptor that acts on the first matching request, and lets all others through. */
export function onFirst(matches, answer) {
  let hasActed = false;
  return (usual, request) => {
    if (hasActed || !matches(request.body)) return usual();
    hasActed = true;
    return answer(usual);
  };
}
