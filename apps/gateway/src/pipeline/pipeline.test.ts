import { afterAll, beforeAll, beforeEach, expect, jest, test } from '@jest/globals';
import { allRoutes, routes } from '@sortie/contracts';
import { usePlatform } from '@sortie/harness/platform';
import { sarif } from '@sortie/harness/scanner-files';
import { connectRedis, newId, prismaOptions, ServiceError, startService } from '@sortie/service-kit';
import { PrismaClient } from '../generated/client.js';
import { createCredentialCache } from './credential-cache.js';
import { authorise, serve } from './pipeline.js';
import { createRateLimiter } from './rate-limit.js';

// Nothing here goes through HTTP. The caller is a robot: a kind of actor that no code has heard of.

const platform = usePlatform();
const run = jest.fn(() => ({ target: { id: 'made' } }));
let service, context, account;

beforeAll(async () => {
  const migrations = new URL('../../prisma/migrations/', import.meta.url);
  const options = { env: platform.env, logDestination: platform.logs };
  service = await startService({ name: 'gateway', migrations }, options, async (runtime) => {
    const db = new PrismaClient(prismaOptions(runtime.pool));
    const limiter = createRateLimiter(await connectRedis(runtime), createCredentialCache(db));
    context = { ...runtime, db, limiter };
  });
});
afterAll(() => service.stop());
beforeEach(async () => {
  run.mockClear();
  account = await platform.newAccount({ rateLimitPerMinute: 30 });
});

const robot = (...scopes) => ({
  kind: 'principal',
  accountId: account.id,
  actor: { type: 'robot', id: newId(), name: 'Robbie' },
  scopes,
});

const callOf = (route, caller, input = {}) => ({
  route,
  address: '192.0.2.1',
  authenticate: jest.fn(async () => caller),
  readInput: jest.fn(async () => ({ input })),
  onUsage: jest.fn(),
});

/** Prisma writes only the schema's actor types, so this one keeps the entries in a list instead. */
function withAuditLog(entries) {
  const record = ({ args }) => entries.push(args.data);
  return { ...context, db: context.db.$extends({ query: { auditEntry: { createMany: record } } }) };
}

test("is served by the route's owner, within its own account", async () => {
  const { id } = await account.newTarget();
  await (await platform.newAccount()).newTarget();

  const call = callOf(routes.targets.list, robot('read'), { page: 1, limit: 20 });
  expect(await serve(context, call)).toMatchObject({ targets: [{ id }] });
});

test('is refused without the scope, before its input is read', async () => {
  const call = callOf(routes.targets.create, robot('scan', 'triage'));

  await expect(serve(context, call, run)).rejects.toMatchObject({ code: 'missing_scope' });
  expect(call.readInput).not.toHaveBeenCalled();
  expect(run).not.toHaveBeenCalled();
});

test('each caller is let in only where the route names its scope or its kind', () => {
  function accessOf(caller) {
    const allowed = allRoutes.filter((route) => {
      try {
        authorise(route, caller);
        return true;
      } catch {
        return false;
      }
    });
    return [...new Set(allowed.map(({ access }) => access))].sort();
  }

  expect(accessOf(robot())).toEqual(['anyone']);
  expect(accessOf(robot('triage'))).toEqual(['anyone', 'read', 'triage']);
  expect(accessOf(robot('manage'))).toEqual(['anyone', 'manage', 'read', 'scan', 'triage']);
  expect(accessOf({ ...robot('manage'), kind: 'robot' })).toEqual(['anyone']);
  for (const kind of ['admin', 'runner', 'job']) expect(accessOf({ kind })).toEqual([kind, 'anyone'].sort());
});

test("has a budget of its own, of its account's size, and each request of a burst is counted once", async () => {
  const callers = [robot('read'), robot('read')];
  const calls = Array.from({ length: 64 }, (_, index) => callOf(routes.targets.list, callers[index % 2]));

  const results = await Promise.allSettled(calls.map((call) => serve(context, call, run)));

  expect(run).toHaveBeenCalledTimes(60);
  expect(results.flatMap(({ reason }) => reason?.code ?? [])).toEqual(Array(4).fill('rate_limited'));
  expect(calls.map(({ onUsage }) => onUsage.mock.calls[0][0].remaining)).toEqual(
    calls.map((_, index) => Math.max(0, 29 - Math.floor(index / 2))),
  );
});

test('is audited under its own name, not as the operator', async () => {
  const [caller, entries] = [robot('manage'), []];
  await serve(withAuditLog(entries), callOf(routes.targets.create, caller, { domain: 'a.example' }), run);

  expect(entries).toMatchObject([
    { accountId: account.id, actorType: 'robot', actorId: caller.actor.id, actorName: 'Robbie' },
  ]);
});

test('changes nothing while the audit log cannot name it', async () => {
  await expect(serve(context, callOf(routes.targets.create, robot('manage')), run)).rejects.toThrow(
    'actorType',
  );
  expect(run).not.toHaveBeenCalled();
});

test('changes nothing if it was revoked while its input was on the way', async () => {
  const call = callOf(routes.targets.create, robot('manage'));
  call.readInput.mockImplementation(async () => {
    call.authenticate.mockRejectedValue(new ServiceError('unauthorized', 'Revoked.'));
    return { input: {} };
  });

  await expect(serve(withAuditLog([]), call, run)).rejects.toMatchObject({ code: 'unauthorized' });
  expect(run).not.toHaveBeenCalled();
});

test('keeps its triage when a file suppresses the finding', async () => {
  const target = await account.newTarget();
  await account.import(target, sarif([['triaged'], ['untouched']]));
  const { id } = (await account.targetFindings(target.id)).find(({ title }) => title.includes('triaged'));
  await platform.sql('findings', `ALTER TYPE actor_type ADD VALUE 'robot'`);

  const triage = callOf(routes.findings.update, robot('triage'), {
    targetId: target.id,
    id,
    userStatus: 'in_progress',
  });
  await serve(withAuditLog([]), triage);
  const suppressed = { suppressions: [{ kind: 'inSource' }] };
  await account.import(target, sarif(['triaged', 'untouched'].map((rule) => [rule, suppressed])));

  const statuses = (await account.targetFindings(target.id)).map(({ userStatus }) => userStatus);
  expect(statuses.sort()).toEqual(['accepted_risk', 'in_progress']);
});
