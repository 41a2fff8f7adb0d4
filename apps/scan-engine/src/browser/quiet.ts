import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@sortie/engine-kit/browser';

const LOOK_EVERY_MS = 5;
/** These stay open, or nothing waits for them. */
const UNAWAITED_TYPES = new Set(['eventsource', 'websocket', 'ping', 'media']);

/** Tells when a page has finished what it was doing. It goes by the page's own account, which no load can delay. */
export class Quiet {
  readonly #underWay = new Set<object>();
  #begun = 0;

  constructor(private readonly page: Page) {
    page.on('request', (request) => {
      if (UNAWAITED_TYPES.has(request.resourceType())) return;
      this.#underWay.add(request);
      this.#begun++;
    });
    // A reply that the page never reads does not finish.
    page.on('response', (response) => {
      if (response.request().resourceType() === 'fetch') this.#underWay.delete(response.request());
    });
    page.on('requestfinished', (request) => this.#underWay.delete(request));
    page.on('requestfailed', (request) => this.#underWay.delete(request));
  }

  /** False if `maxMs` passed first. What is still under way then, such as a long poll, is not waited for again. */
  async wait(maxMs: number): Promise<boolean> {
    const endsAt = performance.now() + maxMs;
    while (performance.now() < endsAt) {
      if (this.#underWay.size === 0) {
        const begun = this.#begun;
        if ((await this.#rest()) && this.#begun === begun) return true;
      }
      await sleep(LOOK_EVERY_MS);
    }
    this.forget();
    return false;
  }

  forget(): void {
    this.#underWay.clear();
  }

  /** It fails while one document replaces another. */
  #rest(): Promise<boolean> {
    return this.page
      .evaluate(() => window.sortieWatch.rest())
      .then(
        () => true,
        () => this.page.isClosed(),
      );
  }
}
