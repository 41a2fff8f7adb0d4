import type { Reply } from '@sortie/engine-kit';
import type { BrowserRefusal, BrowserRequest } from '@sortie/engine-kit/browser';
import { isMedia } from '../crawl/frontier.js';
import { endsInCommand } from '../state-changing.js';
import { isCode, isDecoration } from './code-cache.js';

/** Bounds the memory that a page can take. */
const MAX_WAITING = 1000;
const MAX_BODY_BYTES = 64 * 1024;

/**
 * What a page may send. `load`: any read. `stay`: no navigation, and nothing whose URL ends in a command. `hold`:
 * only requests for its static files, since the control that was pressed may act, even by a GET.
 */
export type Phase = 'load' | 'stay' | 'hold';

/** One request of a page. Without a status or a refusal, the scan answered it itself or nothing did. */
export interface Exchange {
  request: BrowserRequest;
  /** It was kept from the server, since it may act. */
  isHeld: boolean;
  status?: number;
  isWhole?: boolean;
  isJson?: boolean;
  refusal?: BrowserRefusal;
}

/** The requests of the page that is open. */
export class Traffic {
  phase: Phase = 'load';
  /** The first thing that the page needed and did not get, as a sentence. */
  lack: string | undefined;
  readonly #waiting: Exchange[] = [];

  /** `marker` is part of a probe in the page's URL, which the page may not pass on to another host. */
  constructor(private readonly visit: { isSignedIn: boolean; marker?: string }) {}

  allows(request: BrowserRequest): boolean {
    const { marker } = this.visit;
    if (request.isExternal && marker && carries(request, marker)) return false;
    return !this.#holds(request) && (this.phase === 'load' || request.kind !== 'document');
  }

  /** Those since the last call. */
  take(): Exchange[] {
    return this.#waiting.splice(0);
  }

  add(request: BrowserRequest, outcome: Omit<Exchange, 'request' | 'isHeld'> = {}): void {
    const body = request.body.length > MAX_BODY_BYTES ? Buffer.alloc(0) : request.body;
    const isHeld = outcome.status === undefined && this.#holds(request);
    if (this.#waiting.length < MAX_WAITING)
      this.#waiting.push({ request: { ...request, body }, isHeld, ...outcome });
  }

  addReply(request: BrowserRequest, { status, headers, isWhole }: Reply): void {
    const type = headers.get('content-type') ?? '';
    this.add(request, { status, isWhole, isJson: /json/i.test(type) });
    // An app's API may have a token of its own, which expires while the session's check still passes.
    if (status >= 500 || status === 429 || (status === 401 && this.visit.isSignedIn))
      this.#lacks(request, `answered ${status}`);
    if (request.kind !== 'script') return;
    if (status >= 400) this.#lacks(request, `answered ${status}`);
    else if (status === 200 && /html/i.test(type)) this.#lacks(request, 'answered with a page');
    else if (!isWhole) this.#lacks(request, 'was cut off');
  }

  addFailure(request: BrowserRequest): void {
    this.add(request);
    this.#lacks(request, 'gave no reply');
  }

  addRefusal(request: BrowserRequest, refusal: BrowserRefusal): void {
    this.add(request, { refusal });
    const isAction = refusal === 'write' || (refusal === 'scope' && this.phase === 'hold');
    if (!isAction) this.#lacks(request, 'the scan may not request');
  }

  #holds(request: BrowserRequest): boolean {
    if (this.phase === 'load' || isStaticFile(request)) return false;
    return this.phase === 'hold' || endsInCommand(request.url);
  }

  #lacks(request: BrowserRequest, what: string): void {
    const { url, isExternal } = request;
    if (isNeeded(request))
      this.lack ??= `The page needs ${isExternal ? url.host : url.pathname}, which ${what}.`;
  }
}

/** An image or a script with any other name may be a call to the server, as JSONP is. */
const isStaticFile = (request: BrowserRequest): boolean =>
  (isCode(request) || isDecoration(request)) &&
  (isMedia(request.url) || /\.m?js$/i.test(request.url.pathname));

export const carries = ({ url, body }: BrowserRequest, marker: string): boolean =>
  url.href.includes(marker) || body.includes(marker);

/**
 * Whether a page may show less without it. It can do without styles, images, frames and beacons. Of a call to
 * an API on another host, only the preflight may show.
 */
export const isNeeded = (request: BrowserRequest): boolean =>
  !isDecoration(request) &&
  (request.kind === 'script' ||
    (request.kind === 'other' && (['GET', 'OPTIONS'].includes(request.method) || !request.isExternal)));
