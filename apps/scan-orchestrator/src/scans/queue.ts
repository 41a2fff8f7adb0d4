import { hints } from '@sortie/contracts';
import { sendHint } from '@sortie/service-kit';
import type { Context, Tx } from '../context.js';
import { refuseIfInactive, withLicense } from '../licenses/license.js';
import { Capacity } from '../runners/capacity.js';
import { lockScan } from './scan.js';
import { moveScan } from './transitions.js';

/** Offers queued scans to runners, oldest first, while there is room. Returns the networks that got one. */
export async function promoteQueued(tx: Tx, context: Context, capacity: Capacity): Promise<string[]> {
  const { accountId } = capacity.license;
  if (refuseIfInactive(capacity.license) || !capacity.hasRoomFor({})) return [];

  const queued = await tx.scan.findMany({
    where: { accountId, status: 'queued' },
    orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
    select: { id: true, network: true, runnerId: true },
  });
  const networks: string[] = [];
  const full = new Set<string>();
  for (const { id, ...placement } of queued) {
    // One that has no room does not hold up a later one that needs another runner.
    const place = placement.runnerId ?? placement.network;
    if (full.has(place) || !capacity.hasRoomFor(placement)) {
      full.add(place);
      continue;
    }
    const scan = await lockScan(tx, accountId, id);
    if (scan.status !== 'queued') continue;

    await moveScan(tx, context, scan, 'pending_runner');
    capacity.reserve(placement);
    networks.push(placement.network);
  }
  return networks;
}

/** Call after the commit, or a woken runner would find nothing. */
export function wakeRunners({ bus }: Context, accountId: string, networks: string[]): void {
  for (const network of new Set(networks)) sendHint(bus, hints.jobOffered(accountId, network));
}

/** Uses room that a committed change has made. It never fails that change: the sweep would try again. */
export async function advanceQueue(context: Context, accountId: string): Promise<void> {
  const { db, clock, log } = context;
  try {
    if (!(await db.scan.findFirst({ where: { accountId, status: 'queued' }, select: { id: true } }))) return;
    const networks = await withLicense(context, accountId, async (tx, license) =>
      promoteQueued(tx, context, await Capacity.load(tx, license, clock.now())),
    );
    wakeRunners(context, accountId, networks);
  } catch (error) {
    log.warn({ err: error, accountId }, 'Could not advance the queue');
  }
}
