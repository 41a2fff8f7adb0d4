const NEWLINE = 0x0a;

/** Turns byte offsets into lines and columns. It keeps only the latest chunk, so offsets must not go back. */
export class LineCounter {
  #chunk: Buffer = Buffer.alloc(0);
  #chunkOffset = 0;
  #line = 1;
  /** Within the chunk. */
  #lineStart = 0;
  #nextNewline = -1;
  #columnsInEarlierChunks = 0;

  /** The offset just past all that has been added. */
  get end(): number {
    return this.#chunkOffset + this.#chunk.length;
  }

  add(chunk: Buffer): void {
    this.#columnsInEarlierChunks = this.#columnAt(this.end) - 1;
    this.#chunkOffset = this.end;
    this.#chunk = chunk;
    this.#lineStart = 0;
    this.#nextNewline = chunk.indexOf(NEWLINE);
  }

  lineAt(offset: number): number {
    while (this.#nextNewline !== -1 && this.#chunkOffset + this.#nextNewline < offset) {
      this.#line++;
      this.#columnsInEarlierChunks = 0;
      this.#lineStart = this.#nextNewline + 1;
      this.#nextNewline = this.#chunk.indexOf(NEWLINE, this.#lineStart);
    }
    return this.#line;
  }

  positionOf(offset: number): string {
    return `line ${this.lineAt(offset)}, column ${this.#columnAt(offset)}`;
  }

  #columnAt(offset: number): number {
    this.lineAt(offset);
    const before = this.#chunk.toString('utf8', this.#lineStart, Math.max(0, offset - this.#chunkOffset));
    return this.#columnsInEarlierChunks + before.length + 1;
  }
}
