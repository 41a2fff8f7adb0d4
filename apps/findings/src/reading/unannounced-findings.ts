import { internal } from '@sortie/contracts';
import { operation } from '../context.js';

/** For a scan's message stream, in the order found. Where they do not all fit, the worst are chosen. */
export const listUnannouncedFindings = operation(
  internal.listUnannouncedFindings,
  async ({ input: { scanId, announcedIds, limit } }, { db }) => {
    const worst = await db.scanFinding.findMany({
      where: { scanId, id: { notIn: announcedIds } },
      orderBy: [{ severity: 'asc' }, { position: 'asc' }],
      take: limit,
      select: { id: true, severity: true, title: true, agent: true, position: true, createdAt: true },
    });
    return worst
      .toSorted((a, b) => a.position - b.position)
      .map(({ position, createdAt, ...finding }) => ({ ...finding, timestamp: createdAt.toISOString() }));
  },
);
