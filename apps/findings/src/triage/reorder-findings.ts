import { events, routes } from '@sortie/contracts';
import { notFound } from '@sortie/service-kit';
import { operation } from '../context.js';
import { lockScan, lockTarget } from '../locks.js';
import { findOwnScan } from '../ownership.js';
import { recordPlaces } from '../snapshots/record-cursor.js';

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
        await recordPlaces(tx, target.id, [...own]);
        await context.outbox.add(tx, target.accountId, events.snapshotChanged, [{ targetId: target.id }]);
      }
      await tx.$executeRaw`
      UPDATE scan_findings SET position = wanted.position, updated_at = ${context.clock.now()}
      FROM json_to_recordset(${JSON.stringify(positions)}::text::json) AS wanted ("findingId" uuid, position int)
      WHERE id = wanted."findingId"`;
    });
    return { success: true as const };
  },
);
