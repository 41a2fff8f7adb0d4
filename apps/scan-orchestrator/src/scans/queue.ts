import { hints } from '@sortie/contracts';
import { sendHint } from '@sortie/service-kit';
import type { Context, Tx } from '../context.js';
import type { Prisma } from '../generated/client.js';
import { refuseIfInactive, withLicense } from '../licenses/license.js';
import { Capacity } from '../runners/capacity.js';
import { originKeysOf } from './origins.js';
import { lockScan } from './scan.js';
import { moveScan } from './transitions.js';
import { listWaiting } from './live-scans.js';

/** The scans that may enter or leave the queue. `array_contains: []` matches any target that has testing windows. */
export const MAY_MOVE = {
  sealedAt: null,
  OR: [
    { status: 'queued' },
    { status: 'pending_runner', target: { rules: { path: ['testingWindows'], array_contains: [] } } },
  ],
} satisfies Prisma.ScanWhereInput;

/** Offers queued scans to runners, oldest first, while there is room. Returns the networks that got one. */
export async function promoteQueued(tx: Tx, context: Context, capacity: Capacity): Promise<string[]> {
  const { accountId } = capacity.license;
  await requeueOutsideWindow(tx, context, capacity);
  if (refuseIfInactive(capacity.license) || !capacity.hasRoomFor({})) return [];

  const networks: string[] = [];
  const full = new Set<string>();
  for (const waiting of await listWaiting(tx, accountId, 'queued', capacity.now)) {
    // One that cannot run does not hold up a later one that needs another runner, or has another window.
    if (!waiting.isInWindow) continue;
    const runners = [waiting.network, waiting.runnerId, ...waiting.pinnedRunnerIds].join();
    if (full.has(runners) || !capacity.hasRoomFor(waiting)) {
      full.add(runners);
      continue;
    }
    const runnersAndOrigin = [runners, ...originKeysOf(waiting)].join();
    if (full.has(runnersAndOrigin) || !capacity.hasRoomAt(waiting, waiting)) {
      full.add(runnersAndOrigin);
      continue;
    }
    const scan = await lockScan(tx, accountId, waiting.id);
    if (scan.status !== 'queued') continue;

    await moveScan(tx, context, scan, 'pending_runner');
    capacity.reserve(waiting);
    networks.push(waiting.network);
  }
  return networks;
}

/** A scan that nobody claimed before its window closed waits for the next, and keeps its queue position. */
async function requeueOutsideWindow(tx: Tx, context: Context, capacity: Capacity): Promise<void> {
  for (const { id } of capacity.outsideWindow) {
    const scan = await lockScan(tx, capacity.license.accountId, id);
    if (scan.status === 'pending_runner') await moveScan(tx, context, scan, 'queued');
  }
}

/** Call after the commit, or a woken runner would find nothing. */
export function wakeRunners({ bus }: Context, accountId: string, networks: string[]): void {
  for (const network of new Set(networks)) sendHint(bus, hints.jobOffered(accountId, network));
}

/** Uses room that a committed change has made. It never fails that change: the sweep would try again. */
export async function advanceQueue(context: Context, accountId: string): Promise<void> {
  const { db, clock, log } = context;
  try {
    if (!(await db.scan.findFirst({ where: { accountId, ...MAY_MOVE }, select: { id: true } }))) return;
    const networks = await withLicense(context, accountId, async (tx, license) =>
      promoteQueued(tx, context, await Capacity.load(tx, license, clock.now())),
    );
    wakeRunners(context, accountId, networks);
  } catch (error) {
    log.warn({ err: error, accountId }, 'Could not advance the queue');
  }
}
