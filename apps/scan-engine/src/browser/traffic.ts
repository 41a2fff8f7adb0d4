import type { Reply } from '@sortie/engine-kit';
import type { BrowserRefusal, BrowserRequest } from '@sortie/engine-kit/browser';
import { isCode, isDecoration } from './code-cache.js';

/** Bounds the memory that a page can take. */
const MAX_WAITING = 1000;
const MAX_BODY_BYTES = 64 * 1024;

/**
 * What a page may have sent. `load`: any read. `stay`: any but a navigation. `hold`: only its scripts and
 * styles, since what it was asked to do may act, even by a GET.
 */
export type Phase = 'load' | 'stay' | 'hold';

/** One request of a page. Without a status or a refusal, the scan answered it itself or nothing did. */
export interface Exchange {
  request: BrowserRequest;
  phase: Phase;
  status?: number;
  isWhole?: boolean;
  refusal?: BrowserRefusal;
}

/** The requests of the page that is open. */
export class Traffic {
  phase: Phase = 'load';
  /** The first thing that the page needed and did not get, as a sentence. */
  lack: string | undefined;
  readonly #waiting: Exchange[] = [];

  /** `marker` is part of a probe in the page's URL, which the page may not pass on to another host. */
  constructor(private readonly marker?: string) {}

  allows(request: BrowserRequest): boolean {
    if (request.isExternal && this.marker && carries(request, this.marker)) return false;
    if (this.phase === 'hold') return isCode(request) || isDecoration(request);
    return this.phase === 'load' || request.kind !== 'document';
  }

  /** Those since the last call. */
  take(): Exchange[] {
    return this.#waiting.splice(0);
  }

  add(request: BrowserRequest, outcome: Pick<Exchange, 'status' | 'isWhole' | 'refusal'> = {}): void {
    const body = request.body.length > MAX_BODY_BYTES ? Buffer.alloc(0) : request.body;
    if (this.#waiting.length < MAX_WAITING)
      this.#waiting.push({ request: { ...request, body }, phase: this.phase, ...outcome });
  }

  addReply(request: BrowserRequest, { status, isWhole }: Reply): void {
    this.add(request, { status, isWhole });
    const isBroken = status >= 500 || status === 429 || (request.kind === 'script' && status >= 400);
    if (isBroken) this.#lacks(request, `answered ${status}`);
    else if (!isWhole && request.kind === 'script') this.#lacks(request, 'was cut off');
  }

  addFailure(request: BrowserRequest): void {
    this.add(request);
    this.#lacks(request, 'gave no reply');
  }

  addRefusal(request: BrowserRequest, refusal: BrowserRefusal): void {
    this.add(request, { refusal });
    if (refusal !== 'write') this.#lacks(request, 'the scan may not request');
  }

  #lacks(request: BrowserRequest, what: string): void {
    const { url, isExternal } = request;
    if (isNeeded(request))
      this.lack ??= `The page needs ${isExternal ? url.host : url.pathname}, which ${what}.`;
  }
}

export const carries = ({ url, body }: BrowserRequest, marker: string): boolean =>
  url.href.includes(marker) || body.includes(marker);

/**
 * Whether a page may show less without it. One can do without its looks, its frames and its beacons. Of a call to
 * an API on another host, only the preflight may show.
 */
export const isNeeded = (request: BrowserRequest): boolean =>
  !isDecoration(request) &&
  (request.kind === 'script' ||
    (request.kind === 'other' && (['GET', 'OPTIONS'].includes(request.method) || !request.isExternal)));
