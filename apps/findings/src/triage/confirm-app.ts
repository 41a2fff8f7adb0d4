import { internal, routes } from '@sortie/contracts';
import { ask, ServiceError } from '@sortie/service-kit';
import { operation, type Tx } from '../context.js';
import type { Scan } from '../generated/client.js';
import { findOwnScan } from '../ownership.js';
import { beginEdit } from '../store/edit.js';
import { kysely } from '../store/sql.js';
import { announceTriage, changeStatus } from './change-status.js';

const OTHER_WAY_OUT =
  'To close a finding that you have tested yourself, record your own retest: `sortie retest FINDING_ID --manual fixed --note TEXT`.';

export const confirmApp = operation(routes.findings.confirmApp, async ({ input, caller }, context) => {
  const { scanId, note } = input;
  const scan = await findOwnScan(context, caller, scanId);
  if (!scan?.settledAt) {
    throw new ServiceError(
      'scan_not_ended',
      `This scan may still report results. Confirm what it saw once it has ended. ${OTHER_WAY_OUT}`,
    );
  }

  const { appNotSeen } = await ask(context.bus, internal.getScanFacts, { accountId: scan.accountId, scanId });

  return context.db.$transaction(async (tx) => {
    // As the system, so that its note does not take the place of the reason for a dismissal.
    const edit = await beginEdit(tx, context, scan, { type: 'system' });
    if (appNotSeen === null) await allowForDroppedLogin(tx, scan);

    const confirmedAt = context.clock.now();
    const confirmedBy = caller.actor.name;
    const { count } = await tx.appProfile.updateMany({
      where: { scanId },
      data: { acceptedAt: confirmedAt, confirmedBy },
    });
    if (count === 0) {
      throw new ServiceError(
        'no_app_to_confirm',
        `This scan holds no app to confirm: nothing that could be an app answered it, its engine does not describe what it saw, or a later scan has replaced it, which you can confirm instead. ${OTHER_WAY_OUT}`,
      );
    }

    // A preview shows other code than the target runs.
    const ids = scan.preview ? [] : await moveFindingsTo(tx, scan);
    const entry = `${confirmedBy} confirmed that what the scan ${scanId} saw is this app, rewritten.${note ? ` ${note}` : ''}`;
    const notes = ids.map((id) => ({ id, note: entry }));
    await changeStatus(edit, notes);
    await announceTriage(edit);
    return { scanId, confirmedBy, confirmedAt: confirmedAt.toISOString(), findingCount: ids.length };
  });
});

/** An engine need not describe the app, and its user may still have to say that a login has gone on purpose. */
async function allowForDroppedLogin(tx: Tx, { id: scanId, targetId, engine, outcome, login }: Scan) {
  if (outcome !== 'completed' || login !== null) return;
  if ((await tx.scan.count({ where: { targetId, engine, login: { not: null } } })) === 0) return;
  await tx.appProfile.createMany({
    data: { scanId, targetId, engine, login: '', profile: {} },
    skipDuplicates: true,
  });
}

/** Lets scans of this scan's app answer for what earlier scans found. A finding that was seen since has its own app. */
async function moveFindingsTo(tx: Tx, { id, targetId, engine, startedAt }: Scan): Promise<string[]> {
  const moved = await kysely(tx)
    .updateTable('targetFindings')
    .set({ appScanId: id })
    .where((row) => row.and({ targetId, engine }))
    .where('appearanceCount', '>', 0)
    .where('presence', '<>', 'verified_fixed')
    .where('lastSeenAt', '<', startedAt)
    .where('appScanId', 'is distinct from', id)
    .returning('id')
    .execute();
  return moved.map((finding) => finding.id);
}
