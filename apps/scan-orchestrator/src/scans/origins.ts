import type { WaitingFor } from '@sortie/contracts';
import { memoized, policyOfVisibility, visibilityOfHost } from '@sortie/domain';
import type { Tx } from '../context.js';
import type { Prisma, Scan } from '../generated/client.js';

// Each scan keeps to the rate rule by itself, so an account's scans of one origin take turns.

/** Where a scan sends its requests. */
export type Destination = Pick<Scan, 'scanUrl' | 'network' | 'visibility'>;
type ScanAt = Destination & { id: string };

export const DESTINATION = { scanUrl: true, network: true, visibility: true } satisfies Prisma.ScanSelect;

const parseOrigin = memoized((scanUrl) => {
  const { origin, hostname } = new URL(scanUrl);
  return { origin, hasPublicName: visibilityOfHost(hostname) === 'public' };
});

/**
 * Two scans take turns if they have a key in common. A private name is another machine in each network, while one
 * that may be public is the same from all of them.
 */
export function originKeysOf({ scanUrl, network, visibility }: Destination): string[] {
  const { origin, hasPublicName } = parseOrigin(scanUrl);
  const inNetwork = `${origin} ${network}`;
  return hasPublicName && policyOfVisibility(visibility).classes.includes('public')
    ? [inNetwork, origin]
    : [inNetwork];
}

export const shareOrigin = (one: Destination, other: Destination): boolean =>
  originKeysOf(one).some((key) => originKeysOf(other).includes(key));

/**
 * A scan whose engine may be sending requests. One that was told to stop may do so until its runner finishes or its
 * lease ends. Any other stale scan has given up its turn with its slot, since its runner stops when its lease lapses.
 */
export const HOLDS_ORIGIN = {
  sealedAt: null,
  OR: [
    { status: { in: ['assigned', 'provisioning', 'running', 'cancelled'] } },
    { status: 'stale', stopRequestedAt: { not: null } },
  ],
} satisfies Prisma.ScanWhereInput;

export const listOriginHolders = (tx: Tx, accountId: string): Promise<ScanAt[]> =>
  tx.scan.findMany({ where: { accountId, ...HOLDS_ORIGIN }, select: { id: true, ...DESTINATION } });

/** Which scan is using each origin. */
export class BusyOrigins {
  readonly #holders = new Map<string, string>();

  constructor(holders: readonly ScanAt[]) {
    for (const scan of holders) this.add(scan);
  }

  add(scan: ScanAt): void {
    for (const key of originKeysOf(scan)) this.#holders.set(key, scan.id);
  }

  /** The id of the scan that this one must wait for. */
  aheadOf(scan: Destination & { id?: string }): string | undefined {
    return originKeysOf(scan)
      .map((key) => this.#holders.get(key))
      .find((id) => id !== undefined && id !== scan.id);
  }
}

export const toWaitingFor = ({ scanUrl }: Destination, scanId: string | undefined): WaitingFor | null =>
  scanId === undefined
    ? null
    : {
        scanId,
        message: `Another scan of ${parseOrigin(scanUrl).origin} goes first. Scans of one origin take turns, to keep to its rate.`,
      };
