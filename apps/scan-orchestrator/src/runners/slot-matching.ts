/** A waiting scan, known only by the ids of the runners that may take it. */
export type Choices = readonly string[];

/**
 * Gives waiting scans the runners' free slots, as many as can have one. Counting slots is not enough once targets
 * are pinned to overlapping sets of runners, so this is a bipartite matching, found by augmenting paths.
 */
export class Seating {
  readonly #seated = new Map<string, Choices[]>();
  #size = 0;

  constructor(
    private readonly freeSlots: ReadonlyMap<string, number>,
    waiting: readonly Choices[],
  ) {
    for (const scan of waiting) this.add(scan);
  }

  get size(): number {
    return this.#size;
  }

  /** Says whether the scan got a slot. */
  add(scan: Choices): boolean {
    const isSeated = this.#seat(scan, new Set());
    if (isSeated) this.#size++;
    return isSeated;
  }

  /** Whether the runner has a slot over, if need be once its scans have moved to other runners. */
  hasRoomOn(runnerId: string): boolean {
    return this.#makeRoom(runnerId, new Set([runnerId]));
  }

  #seat(scan: Choices, tried: Set<string>): boolean {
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
    const moved = scans.findIndex((scan) => this.#seat(scan, tried));
    if (moved !== -1) scans.splice(moved, 1);
    return moved !== -1;
  }

  #isFree(runnerId: string): boolean {
    return this.#scansOn(runnerId).length < (this.freeSlots.get(runnerId) ?? 0);
  }

  #scansOn(runnerId: string): Choices[] {
    const scans = this.#seated.get(runnerId) ?? [];
    this.#seated.set(runnerId, scans);
    return scans;
  }
}
