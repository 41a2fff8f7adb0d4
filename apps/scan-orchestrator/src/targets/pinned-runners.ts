import { invalid, notFound } from '@sortie/service-kit';
import type { Tx } from '../context.js';
import type { Target } from '../generated/client.js';

/** Refuses to pin a target to a runner that could never scan it. Returns the ids without repeats. */
export async function checkPins(
  tx: Tx,
  { accountId, network }: Pick<Target, 'accountId' | 'network'>,
  runnerIds: string[] = [],
): Promise<string[]> {
  if (runnerIds.length === 0) return [];
  const runners = await tx.runner.findMany({ where: { accountId, id: { in: runnerIds } } });

  for (const [index, id] of runnerIds.entries()) {
    const field = `runnerIds.${index}`;
    const runner = runners.find((candidate) => candidate.id === id);
    if (!runner) throw notFound('runner', id, field);
    if (runner.revokedAt) throw invalid(field, `The runner "${runner.name}" has been revoked`);
    if (runner.network !== network) {
      throw invalid(
        field,
        `The runner "${runner.name}" is in the network "${runner.network}", and the target in "${network}"`,
      );
    }
  }
  return [...new Set(runnerIds)];
}
