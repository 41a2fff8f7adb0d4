/** A waiting scan, known only by the ids of the runners that may take it. */
export type EligibleRunners = readonly string[];

/**
 * Gives waiting scans the runners' free slots, as many as can have one. Counting slots is not enough once targets
 * are pinned to overlapping sets of runners, so this is a bipartite matching, found by augmenting paths.
 */
export class SlotMatching {
  readonly #scansByRunner = new Map<string, EligibleRunners[]>();
  #size = 0;

  constructor(
    private readonly freeSlots: ReadonlyMap<string, number>,
    waiting: readonly EligibleRunners[],
  ) {
    for (const scan of waiting) this.add(scan);
  }

  get size(): number {
    return this.#size;
  }

  /** Says whether the scan got a slot. */
  add(scan: EligibleRunners): boolean {
    const isMatched = this.#match(scan, new Set());
    if (isMatched) this.#size++;
    return isMatched;
  }

  /** Whether the runner has a free slot, or can free one by moving its waiting scans to other runners. */
  hasRoomOn(runnerId: string): boolean {
    return this.#makeRoom(runnerId, new Set([runnerId]));
  }

  #match(scan: EligibleRunners, tried: Set<string>): boolean {
    const untried = scan.filter((id) => !tried.has(id));
    for (const id of untried) tried.add(id);

    const runnerId =
      untried.find((id) => this.#isFree(id)) ?? untried.find((id) => this.#makeRoom(id, tried));
    if (runnerId !== undefined) this.#scansOn(runnerId).push(scan);
    return runnerId !== undefined;
  }

  #makeRoom(runnerId: string, tried: Set<string>): boolean {
    if (this.#isFree(runnerId)) return true;
    const scans = this.#scansOn(runnerId);
    const moved = scans.findIndex((scan) => this.#match(scan, tried));
    if (moved !== -1) scans.splice(moved, 1);
    return moved !== -1;
  }

  #isFree(runnerId: string): boolean {
    return this.#scansOn(runnerId).length < (this.freeSlots.get(runnerId) ?? 0);
  }

  #scansOn(runnerId: string): EligibleRunners[] {
    const scans = this.#scansByRunner.get(runnerId) ?? [];
    this.#scansByRunner.set(runnerId, scans);
    return scans;
  }
}
