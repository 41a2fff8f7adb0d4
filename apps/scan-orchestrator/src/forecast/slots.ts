/** So many slots, and when the scans that hold them will end, in epoch milliseconds. */
export class Slots {
  readonly #ends: number[] = [];

  constructor(private readonly size: number) {}

  /** A limit that was lowered may leave more scans than slots, and then several must end first. */
  get freeAt(): number {
    return this.size === 0 ? Infinity : (this.#ends.at(-this.size) ?? 0);
  }

  holdUntil(end: number): void {
    this.#ends.splice(this.#ends.findLastIndex((other) => other <= end) + 1, 0, end);
  }
}
