import { type FindingMessage, internal } from '@sortie/contracts';
import { type SeverityCounts, totalOf } from '@sortie/domain';
import { ask } from '@sortie/service-kit';
import { sql } from 'kysely';
import { type Context, kysely, type Tx } from '../context.js';
import type { Scan } from '../generated/client.js';
import { findingMessage } from './message.js';
import { addMessages, takesMessages } from './store.js';

/** Keeps the stream of a huge scan or import small. */
const MAX_FINDINGS = 1000;

/**
 * Events say only how many findings a scan has, so those that its stream lacks are fetched.
 * Call it outside a transaction, since it waits for another service.
 */
export async function fetchUnannounced(
  { db, bus }: Context,
  scanId: string,
  counts: SeverityCounts,
): Promise<FindingMessage[]> {
  const announcedIds = await findAnnouncedIds(db, scanId);
  const total = totalOf(counts);
  if (announcedIds.length >= Math.min(total, MAX_FINDINGS)) return [];

  const limit = MAX_FINDINGS - announcedIds.length;
  return ask(bus, internal.listUnannouncedFindings, { scanId, announcedIds, limit });
}

/** The scan must be locked. Another delivery may have announced some since they were fetched. */
export async function announceFindings(tx: Tx, scan: Scan, findings: FindingMessage[]): Promise<void> {
  if (findings.length === 0 || !takesMessages(scan)) return;
  const announced = new Set(await findAnnouncedIds(tx, scan.id));
  const fresh = findings.filter(({ id }) => !announced.has(id)).slice(0, MAX_FINDINGS - announced.size);
  await addMessages(tx, scan, fresh.map(findingMessage));
}

async function findAnnouncedIds(tx: Tx, scanId: string): Promise<string[]> {
  const rows = await kysely(tx)
    .selectFrom('scanMessages')
    .select((eb) => sql<string>`${eb.ref('data')} ->> 'id'`.as('id'))
    .where('scanId', '=', scanId)
    .where('type', '=', 'finding')
    .execute();
  return rows.map(({ id }) => id);
}
