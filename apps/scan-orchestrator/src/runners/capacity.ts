import type { Tx } from '../context.js';
import type { License, Runner } from '../generated/client.js';
import { HOLDS_SLOT } from '../scans/scan-status.js';
import { statusOf } from './runner.js';

/** Where a scan may run. With neither field, that is anywhere. */
export interface Placement {
  network?: string;
  runnerId?: string | null;
}

/** So many scans that hold a slot. With no runner, any runner of the network may claim them. */
interface Load extends Placement {
  isClaimed: boolean;
  count: number;
}

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

/** An account's slots, and who holds them. It stays true only while the licence is locked. */
export class Capacity {
  constructor(
    readonly license: License,
    readonly runners: Runner[],
    private readonly loads: Load[],
    readonly now: Date,
  ) {}

  static async load(tx: Tx, license: License, now: Date): Promise<Capacity> {
    const { accountId } = license;
    const runners = await tx.runner.findMany({ where: { accountId }, orderBy: { id: 'asc' } });
    const groups = await tx.scan.groupBy({
      by: ['network', 'runnerId', 'status'],
      where: { accountId, ...HOLDS_SLOT },
      _count: true,
    });
    const loads = groups.map(({ status, _count, ...placement }) => ({
      ...placement,
      isClaimed: status !== 'pending_runner',
      count: _count,
    }));
    return new Capacity(license, runners, loads, now);
  }

  /** A scan that no online runner can claim must not shut out the rest. Its claim checks the limit again. */
  get isAtLicenseLimit(): boolean {
    return (
      this.#held((load) => load.isClaimed || this.onlineRunners(load).length > 0) >=
      this.license.concurrentJobLimit
    );
  }

  currentJobs(runner: Runner): number {
    return this.#held((load) => load.runnerId === runner.id && load.isClaimed);
  }

  onlineRunners({ network, runnerId }: Placement): Runner[] {
    return this.runners.filter(
      (runner) =>
        statusOf(runner, this.now) === 'online' &&
        runner.network === (network ?? runner.network) &&
        runner.id === (runnerId ?? runner.id),
    );
  }

  /** The suitable runner with the most free slots, provided that waiting scans leave one over. */
  selectRunner(placement: Placement): Runner | undefined {
    const free = this.onlineRunners(placement).filter((runner) => this.#freeSlots(runner) > 0);
    const networks = new Set(free.map(({ network }) => network));
    const withRoom = new Set([...networks].filter((network) => this.#hasRoomIn(network)));
    return free
      .filter(({ network }) => withRoom.has(network))
      .sort((a, b) => this.#freeSlots(b) - this.#freeSlots(a))[0];
  }

  hasRoomFor(placement: Placement): boolean {
    return !this.isAtLicenseLimit && this.selectRunner(placement) !== undefined;
  }

  /** Counts a scan that has just been offered. */
  reserve({ network, runnerId }: Placement): void {
    this.loads.push({ network, runnerId, isClaimed: false, count: 1 });
  }

  #freeSlots(runner: Runner): number {
    return Math.max(0, runner.configuredConcurrency - this.#held((load) => load.runnerId === runner.id));
  }

  #hasRoomIn(network: string): boolean {
    const free = sum(this.onlineRunners({ network }).map((runner) => this.#freeSlots(runner)));
    return free > this.#held((load) => load.network === network && !load.runnerId);
  }

  #held(matches: (load: Load) => boolean): number {
    return sum(this.loads.filter(matches).map(({ count }) => count));
  }
}
