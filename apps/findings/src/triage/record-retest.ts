import { routes } from '@sortie/contracts';
import { operation, type Tx } from '../context.js';
import type { TargetFinding } from '../generated/client.js';
import { lockTargetOfFinding } from '../ownership.js';
import { readFindingDetail } from '../queries/get-finding.js';
import { announceTriage, changeStatus } from './change-status.js';

export const recordRetest = operation(routes.findings.recordRetest, ({ input, caller }, context) =>
  context.db.$transaction(async (tx) => {
    const { targetId, id, outcome, note } = input;
    const own = { accountId: caller.accountId, targetId, id };
    const target = await lockTargetOfFinding(tx, own);
    const finding = await tx.targetFinding.findUniqueOrThrow({ where: { id } });

    // That it is still there changes no decision to dismiss it, or to work on it.
    const to = outcome === 'fixed' ? 'fixed' : finding.userStatus === 'fixed' ? 'open' : undefined;
    if (outcome === 'still_present' && finding.presence === 'verified_fixed')
      await overturnProof(tx, finding);
    await changeStatus(tx, context, target, [{ id, to, note, retest: outcome }], caller.actor);
    await announceTriage(tx, context, target);
    return { finding: await readFindingDetail(tx, own, context.clock.now()) };
  }),
);

/** Otherwise it would read as verified again, by a scan that was shown wrong, once somebody marked it as fixed. */
async function overturnProof(tx: Tx, { id, targetId }: TargetFinding): Promise<void> {
  await tx.targetFinding.update({ where: { id }, data: { presence: 'present', verifiedAt: null } });
  await tx.$executeRaw`
    UPDATE proofs SET until_number = (SELECT max(number) + 1 FROM scans WHERE target_id = ${targetId}::uuid)
    WHERE finding_id = ${id}::uuid AND until_number IS NULL`;
}
