import { hints, routes } from '@sortie/contracts';
import { newToken, sendHint, ServiceError } from '@sortie/service-kit';
import { type Context, operation } from '../context.js';
import type { Runner } from '../generated/client.js';
import { advanceQueue, wakeRunners } from '../scans/queue.js';
import { lockRunner, showRunner } from './runner.js';

export const updateRunner = operation(
  routes.runners.update,
  async ({ input: { id, name, draining }, caller: { accountId } }, context) => {
    const runner = await changeRunner(context, accountId, id, ({ drainingSince }) => ({
      name,
      ...(draining !== undefined && {
        drainingSince: draining ? (drainingSince ?? context.clock.now()) : null,
      }),
    }));
    await advanceQueue(context, accountId);
    return { runner };
  },
);

export const rotateRunnerToken = operation(routes.runners.rotateToken, async ({ input, caller }, context) => {
  const { token, ...stored } = newToken('runner');
  const tokenExpiresAt = caller.expiresAt ? new Date(caller.expiresAt) : null;
  const runner = await changeRunner(context, caller.accountId, input.id, () => ({
    ...stored,
    tokenExpiresAt,
    tokenIssuedBy: caller.actor.id,
  }));
  return { runner, token };
});

async function changeRunner(
  context: Context,
  accountId: string,
  id: string,
  changesTo: (runner: Runner) => Partial<Runner>,
) {
  const changed = await context.db.$transaction(async (tx) => {
    const runner = await lockRunner(tx, accountId, id);
    if (runner.revokedAt)
      throw new ServiceError('runner_revoked', 'This runner has been revoked, for good. Enrol a new one.');
    return tx.runner.update({ where: { id }, data: changesTo(runner) });
  });
  sendHint(context.bus, hints.runnerChanged(id));
  // A job that was reserved for this runner may now go to another.
  wakeRunners(context, accountId, [changed.network]);
  return showRunner(context.db, changed, context.clock.now());
}
