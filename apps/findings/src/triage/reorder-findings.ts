import { routes } from '@sortie/contracts';
import { notFound } from '@sortie/service-kit';
import { operation } from '../context.js';
import { lockScan } from '../locks.js';
import { findOwnScan } from '../ownership.js';

export const reorderFindings = operation(
  routes.findings.reorder,
  async ({ input: { scanId, positions }, caller }, context) => {
    const scan = await findOwnScan(context, caller, scanId);

    await context.db.$transaction(async (tx) => {
      if (scan) await lockScan(tx, scan);
      const named = await tx.scanFinding.findMany({
        where: { scanId, id: { in: positions.map(({ findingId }) => findingId) } },
        select: { id: true },
      });
      const own = new Set(named.map(({ id }) => id));
      for (const [index, { findingId }] of positions.entries()) {
        if (!own.has(findingId))
          throw notFound('finding of this scan', findingId, `positions.${index}.findingId`);
      }

      await tx.$executeRaw`
      UPDATE scan_findings SET position = wanted.position, updated_at = ${context.clock.now()}
      FROM json_to_recordset(${JSON.stringify(positions)}::text::json) AS wanted ("findingId" uuid, position int)
      WHERE id = wanted."findingId"`;
    });
    return { success: true as const };
  },
);
