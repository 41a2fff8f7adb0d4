import { events, routes } from '@sortie/contracts';
import { notFound, rowsAs } from '@sortie/service-kit';
import { operation } from '../context.js';
import { lockScan, lockTarget } from '../store/locks.js';
import { kysely } from '../store/sql.js';
import { findOwnScan } from '../ownership.js';
import { recordOrder } from '../snapshots/record-cursor.js';

export const reorderFindings = operation(
  routes.findings.reorder,
  async ({ input: { scanId, positions }, caller }, context) => {
    const scan = await findOwnScan(context, caller, scanId);

    await context.db.$transaction(async (tx) => {
      const locked = scan && (await lockScan(tx, scan));
      const named = await tx.scanFinding.findMany({
        where: { scanId, id: { in: positions.map(({ findingId }) => findingId) } },
        select: { id: true },
      });
      const own = new Set(named.map(({ id }) => id));
      for (const [index, { findingId }] of positions.entries()) {
        if (!own.has(findingId))
          throw notFound('finding of this scan', findingId, `positions.${index}.findingId`);
      }

      // Only a scan that has settled, and is no preview, is in a report.
      if (locked?.number) {
        const target = await lockTarget(tx, locked);
        await recordOrder(tx, target, locked, [...own]);
        await context.outbox.add(tx, target.accountId, events.snapshotChanged, [{ targetId: target.id }]);
      }
      await kysely(tx)
        .updateTable('scanFindings')
        .from(rowsAs('wanted', positions, { findingId: 'uuid', position: 'int' }))
        .set((row) => ({ position: row.ref('wanted.position'), updatedAt: context.clock.now() }))
        .whereRef('id', '=', 'findingId')
        .execute();
    });
    return { success: true as const };
  },
);
