import { routes } from '@sortie/contracts';
import { operation, type Tx } from '../context.js';
import type { TargetFinding } from '../generated/client.js';
import { beginEditOfFinding } from '../ownership.js';
import { readFindingDetail } from '../queries/get-finding.js';
import { lastScanNumber } from '../snapshots/record-cursor.js';
import { eb, kysely } from '../store/sql.js';
import { announceTriage, changeStatus } from './change-status.js';

export const recordRetest = operation(routes.findings.recordRetest, ({ input, caller }, context) =>
  context.db.$transaction(async (tx) => {
    const { id, outcome, note } = input;
    const edit = await beginEditOfFinding(tx, context, caller, input);
    const finding = await tx.targetFinding.findUniqueOrThrow({ where: { id } });

    // That it is still there changes no decision to dismiss it, or to work on it.
    const to = outcome === 'fixed' ? 'fixed' : finding.userStatus === 'fixed' ? 'open' : undefined;
    if (outcome === 'still_present' && finding.presence === 'verified_fixed')
      await overturnProof(tx, finding);
    await changeStatus(edit, [{ id, to, note, retest: outcome }]);
    await announceTriage(edit);
    return { finding: await readFindingDetail(tx, finding, context.clock.now()) };
  }),
);

/** Otherwise it would read as verified again, by a scan that was shown wrong, once somebody marked it as fixed. */
async function overturnProof(tx: Tx, { id, targetId }: TargetFinding): Promise<void> {
  await tx.targetFinding.update({ where: { id }, data: { presence: 'present', verifiedAt: null } });
  await kysely(tx)
    .updateTable('proofs')
    .set({ untilNumber: eb(lastScanNumber(targetId), '+', 1) })
    .where('findingId', '=', id)
    .where('untilNumber', 'is', null)
    .execute();
}
