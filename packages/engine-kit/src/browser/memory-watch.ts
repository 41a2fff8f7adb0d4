import { readFileSync } from 'node:fs';
import { MEBIBYTE } from '@sortie/contracts';
import type { Browser, CDPSession } from 'puppeteer-core';

/** What Chromium's processes may hold of their own, together. With its code and the engine, under 1.5 GiB. */
const MAX_BYTES = 800 * MEBIBYTE;
/** A script can fill a gigabyte in a second. */
const MEASURE_EVERY_MS = 50;
const LIST_EVERY_MS = 500;

/**
 * Kills Chromium's largest process when all of them take too much. V8's own limit holds only the script heap,
 * and not buffers, images or the document. It reads `/proc`, and so does nothing on other systems than Linux.
 */
export class MemoryWatch {
  /** How many processes it has killed. */
  kills = 0;
  #processIds: number[] = [];
  readonly #killed = new Set<number>();
  readonly #session: Promise<CDPSession | undefined>;
  readonly #timers = [
    setInterval(() => this.#measure(), MEASURE_EVERY_MS).unref(),
    setInterval(() => void this.list(), LIST_EVERY_MS).unref(),
  ];

  constructor(browser: Browser) {
    this.#session = browser
      .target()
      .createCDPSession()
      .catch(() => undefined);
    browser.once('disconnected', () => this.stop());
  }

  /** Learns of new processes. */
  async list(): Promise<void> {
    const listed = await (await this.#session)?.send('SystemInfo.getProcessInfo').catch(() => undefined);
    if (listed) this.#processIds = listed.processInfo.map(({ id }) => id);
  }

  stop(): void {
    for (const timer of this.#timers) clearInterval(timer);
  }

  #measure(): void {
    // One that has been killed takes a moment to give its memory back.
    const living = this.#processIds.filter((id) => !this.#killed.has(id));
    const sizes = living.map((id) => ({ id, bytes: ownBytesOf(id) }));
    const [largest] = sizes.sort((a, b) => b.bytes - a.bytes);
    if (!largest || sizes.reduce((sum, { bytes }) => sum + bytes, 0) <= MAX_BYTES) return;

    this.kills++;
    this.#killed.add(largest.id);
    try {
      process.kill(largest.id, 'SIGKILL');
    } catch {
      // It has just ended by itself.
    }
  }
}

function ownBytesOf(processId: number): number {
  try {
    const sizes = readFileSync(`/proc/${processId}/status`, 'utf8').matchAll(/^Rss(?:Anon|Shmem):\s*(\d+)/gm);
    return [...sizes].reduce((sum, [, kibibytes]) => sum + Number(kibibytes) * 1024, 0);
  } catch {
    return 0;
  }
}
