const HEADER = Buffer.from('PGCOPY\n\xFF\r\n\0\0\0\0\0\0\0\0\0', 'latin1');
const TEXT_TYPE = 25;
const JSONB_VERSION = '\x01';
const POSTGRES_EPOCH_MS = Date.UTC(2000, 0, 1);
const MAX_BYTES_PER_CHARACTER = 3;

type Nullable<Value> = Value | null | undefined;

/** Writes rows in the binary format of PostgreSQL's `COPY`. Each value has its length before it, so none is escaped. */
export class CopyWriter {
  #bytes = Buffer.allocUnsafeSlow(1 << 16);
  #length = HEADER.copy(this.#bytes);

  row(columns: number): this {
    return this.#integer(columns, 2);
  }

  /** An enum is sent as its label. */
  text(value: Nullable<string>): this {
    if (value === null || value === undefined) return this.#null();
    this.#makeRoom(4 + value.length * MAX_BYTES_PER_CHARACTER);
    const size = this.#bytes.write(value, this.#length + 4);
    this.#integer(size, 4).#length += size;
    return this;
  }

  texts(values: readonly string[]): this {
    const start = this.#length;
    // Its size, which is filled in last; one dimension; no nulls; the type; and the dimension's length and first index.
    for (const field of [0, 1, 0, TEXT_TYPE, values.length, 1]) this.#integer(field, 4);
    for (const value of values) this.text(value);
    this.#bytes.writeInt32BE(this.#length - start - 4, start);
    return this;
  }

  jsonb(value: Nullable<object>): this {
    return this.text(value && JSONB_VERSION + JSON.stringify(value));
  }

  integer(value: Nullable<number>, size: 2 | 4): this {
    return value === null || value === undefined
      ? this.#null()
      : this.#integer(size, 4).#integer(value, size);
  }

  float8(value: Nullable<number>): this {
    if (value === null || value === undefined) return this.#null();
    this.#integer(8, 4).#makeRoom(8);
    this.#length = this.#bytes.writeDoubleBE(value, this.#length);
    return this;
  }

  timestamptz(epochMs: number): this {
    this.#integer(8, 4).#makeRoom(8);
    this.#length = this.#bytes.writeBigInt64BE(BigInt(epochMs - POSTGRES_EPOCH_MS) * 1000n, this.#length);
    return this;
  }

  uuid(bytes: Uint8Array): this {
    this.#integer(bytes.length, 4).#makeRoom(bytes.length);
    this.#bytes.set(bytes, this.#length);
    this.#length += bytes.length;
    return this;
  }

  /** The memory is the result's alone, so it can move to another thread. */
  end(): Uint8Array<ArrayBuffer> {
    this.#integer(-1, 2);
    return this.#bytes.subarray(0, this.#length);
  }

  #null(): this {
    return this.#integer(-1, 4);
  }

  #integer(value: number, size: 2 | 4): this {
    this.#makeRoom(size);
    this.#length =
      size === 2
        ? this.#bytes.writeInt16BE(value, this.#length)
        : this.#bytes.writeInt32BE(value, this.#length);
    return this;
  }

  #makeRoom(size: number): void {
    if (this.#length + size <= this.#bytes.length) return;
    const larger = Buffer.allocUnsafeSlow(2 * (this.#length + size));
    this.#bytes.copy(larger, 0, 0, this.#length);
    this.#bytes = larger;
  }
}
