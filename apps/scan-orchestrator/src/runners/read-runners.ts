import { readinessSummary, routes } from '@sortie/contracts';
import { operation } from '../context.js';
import { enginesOf } from '../engines/engines.js';
import { checkReadiness } from './readiness.js';
import { findRunner, showRunner, toRunner } from './runner.js';

export const listRunners = operation(routes.runners.list, async ({ caller }, context) => {
  const { readiness, capacity } = await checkReadiness(context, caller.accountId, {});
  const runners = await context.db.runner.findMany({
    where: { accountId: caller.accountId },
    orderBy: { id: 'asc' },
  });
  return {
    runners: runners.map((runner) => toRunner(runner, capacity.currentJobs(runner), capacity.now)),
    // Parsing drops the fields that the summary lacks.
    readiness: readinessSummary.parse(readiness),
  };
});

export const getRunner = operation(routes.runners.get, async ({ input, caller }, { db, clock }) => ({
  runner: await showRunner(db, await findRunner(db, caller.accountId, input.id), clock.now()),
}));

export const getReadiness = operation(routes.runners.readiness, async ({ input, caller }, context) => {
  const { readiness } = await checkReadiness(context, caller.accountId, input);
  return readiness;
});

export const describeSelf = operation(
  routes.runnerProtocol.describeSelf,
  async ({ caller: { accountId, runnerId } }, { db, clock, settings }) => ({
    runner: await showRunner(db, await findRunner(db, accountId, runnerId), clock.now()),
    serverTime: clock.now().toISOString(),
    engines: enginesOf(settings),
  }),
);
