import type { FindingMessage, ScanDetail } from '@sortie/contracts';
import { pause } from '@sortie/domain';
import type { Client } from '@sortie/sdk';

/** A stream stays open while the server behind it is down, and a proxy may start to hold it back. */
const CHECK_ON_STREAM_SECONDS = 30;

interface Listeners {
  onPercent(percent: number): void;
  onFinding(finding: FindingMessage): void;
}

/** Follows a scan's stream, and says when the scan is worth fetching. It never fails: polling takes over. */
export class ScanWatch {
  /** True once an event has arrived. Every stream begins with one, so it stays false behind a buffering proxy. */
  isLive = false;
  readonly #stop = new AbortController();
  #news = new AbortController();

  constructor(client: Client, scan: ScanDetail, listeners: Listeners) {
    void this.#follow(client, scan, listeners).then(this.#interrupt, this.#interrupt);
  }

  /** Waits for a change of status, or while the stream is not live, for no longer than `pollSeconds`. */
  async untilNews(pollSeconds: number, signal: AbortSignal): Promise<void> {
    const news = this.#news;
    const wake = () => news.abort();

    signal.throwIfAborted();
    signal.addEventListener('abort', wake);
    await pause(pollSeconds, news.signal);
    if (this.isLive) await pause(CHECK_ON_STREAM_SECONDS - pollSeconds, news.signal);
    signal.removeEventListener('abort', wake);
    signal.throwIfAborted();
    this.#news = new AbortController();
  }

  stop(): void {
    this.#stop.abort();
  }

  async #follow(client: Client, { id, status: first }: ScanDetail, listeners: Listeners): Promise<void> {
    const options = { signal: this.#stop.signal, onInterrupt: this.#interrupt };
    let status = first;
    for await (const { event, data } of client.messages.stream({ id }, options)) {
      this.isLive = true;
      if (event === 'progress') listeners.onPercent(data.percent);
      else if (event === 'finding') listeners.onFinding(data);
      else if (event === 'status_change' && data.status !== status) {
        status = data.status;
        this.#news.abort();
      }
    }
  }

  readonly #interrupt = (): void => {
    if (this.isLive) this.#news.abort();
    this.isLive = false;
  };
}
