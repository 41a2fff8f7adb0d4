import type { HttpClient } from '../http/client.js';
import type { Scope } from '../scope.js';
import { type Link, linksOf } from './links.js';

/** Stylesheets are read only for what they refer to. They are not pages, so no rule judges them. */
export class Stylesheets {
  readonly #seen = new Set<string>();
  readonly #waiting: URL[] = [];

  constructor(
    private readonly context: { scope: Scope; client: HttpClient },
    private readonly budget: number,
  ) {}

  get hasWaiting(): boolean {
    return this.#waiting.length > 0;
  }

  /** Takes any link. */
  add({ url }: Link): void {
    const isNew = /\.css$/i.test(url.pathname) && !this.#seen.has(url.pathname);
    if (!isNew || this.#seen.size === this.budget || !this.context.scope.allows(url)) return;
    this.#seen.add(url.pathname);
    this.#waiting.push(url);
  }

  async *read(): AsyncGenerator<Link> {
    const { client } = this.context;
    const urls = this.#waiting.splice(0, client.batchSize);
    for await (const sheet of client.inBatches(urls, (url) => client.get(url))) {
      if (sheet.mediaType === 'text/css') yield* linksOf(sheet, sheet.url);
    }
  }
}
