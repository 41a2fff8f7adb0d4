/** Keeps the first of each key, up to a limit. */
export class Sample<T> {
  readonly #items = new Map<string, T>();
  readonly #spares = new Map<string, T>();
  #hasDropped = false;

  constructor(private readonly limit: number) {}

  get items(): T[] {
    return [...this.#items.values(), ...this.#spares.values()].slice(0, this.limit);
  }

  get isPartial(): boolean {
    return this.#hasDropped || this.#items.size + this.#spares.size > this.limit;
  }

  add(key: string, item: T): void {
    this.#spares.delete(key);
    this.#keep(this.#items, key, item);
  }

  /** A spare takes only the room that is left over, and gives way to any other item with its key. */
  addSpare(key: string, item: T): void {
    if (!this.#items.has(key)) this.#keep(this.#spares, key, item);
  }

  #keep(kept: Map<string, T>, key: string, item: T): void {
    if (kept.has(key)) return;
    if (kept.size < this.limit) kept.set(key, item);
    else this.#hasDropped = true;
  }
}
