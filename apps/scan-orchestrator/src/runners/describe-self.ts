import { routes } from '@sortie/contracts';
import { operation } from '../context.js';
import { enginesOf } from '../engines/engines.js';
import { findRunner, showRunner } from './runner.js';

export const describeSelf = operation(
  routes.runnerProtocol.describeSelf,
  async ({ caller: { accountId, runnerId } }, { db, clock, settings }) => ({
    runner: await showRunner(db, await findRunner(db, accountId, runnerId), clock.now()),
    serverTime: clock.now().toISOString(),
    engines: enginesOf(settings),
  }),
);
