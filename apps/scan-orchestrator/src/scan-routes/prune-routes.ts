import { addSeconds, DAY } from '@sortie/service-kit';
import type { Context } from '../context.js';

/** Deletes what old scans reached and skipped, with their messages. What they wrote is a record, and stays. */
export async function pruneRoutes({ db, clock, settings }: Context): Promise<void> {
  const days = settings.SVC_MESSAGE_RETENTION_DAYS;
  if (days === 0) return;
  const unwritten = { outcome: { not: 'written' } } as const;
  const scans = await db.scan.findMany({
    where: { completedAt: { lt: addSeconds(clock.now(), -days * DAY) }, routes: { some: unwritten } },
    select: { id: true },
  });
  // One scan at a time, so that each statement is short.
  for (const { id } of scans) await db.scanRoute.deleteMany({ where: { scanId: id, ...unwritten } });
}
