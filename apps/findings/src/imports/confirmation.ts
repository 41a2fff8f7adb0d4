import { hash } from 'node:crypto';
import type { InputOf, routes } from '@sortie/contracts';
import { ServiceError } from '@sortie/service-kit';
import type { Tx } from '../context.js';
import type { ImportedFile } from '../lifecycle/settling.js';

/**
 * A digest of all that an import's outcome depends on. Whatever changes a finding raises its version, so their sum
 * stands for the target's state. The target's own version would not do, since every preview raises that.
 */
export async function confirmationOf(
  tx: Tx,
  { targetId, file: { sha256 }, force }: InputOf<typeof routes.imports.create>,
  file: ImportedFile,
): Promise<string> {
  const { _sum } = await tx.targetFinding.aggregate({ where: { targetId }, _sum: { version: true } });
  return hash('sha256', JSON.stringify([targetId, _sum.version, sha256, force, file]));
}

export function refuseIfOutdated(given: string, current: string): void {
  if (given === current) return;
  throw new ServiceError(
    'dry_run_outdated',
    "Nothing was imported: the target's findings, the file or the options have changed since the dry run. Run it again.",
  );
}
