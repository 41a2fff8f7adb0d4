import type { Reply } from '@sortie/engine-kit';
import type { BrowserRequest } from '@sortie/engine-kit/browser';

const MAX_BYTES = 64 * 1024 * 1024;

const NOTHING: Reply = { status: 204, headers: new Headers(), body: Buffer.alloc(0), isWhole: true };

export const isDecoration = ({ kind }: BrowserRequest): boolean =>
  kind === 'image' || kind === 'font' || kind === 'media';

export const isCode = ({ kind, method }: BrowserRequest): boolean =>
  method === 'GET' && (kind === 'script' || kind === 'style');

/** Spares the target: each script and stylesheet is fetched once in a pass, and pictures not at all. */
export class CodeCache {
  readonly #replies = new Map<string, Reply>();
  #bytes = 0;

  answer(request: BrowserRequest): Reply | undefined {
    if (isDecoration(request)) return NOTHING;
    return isCode(request) ? this.#replies.get(request.url.href) : undefined;
  }

  add(request: BrowserRequest, reply: Reply): void {
    const { status, headers, body, isWhole } = reply;
    // An expired session may get a login page in its place.
    const isFit = status === 200 && isWhole && /script|css/i.test(headers.get('content-type') ?? '');
    if (!isCode(request) || !isFit || this.#bytes + body.length > MAX_BYTES) return;
    this.#bytes += body.length;
    const kept = [...headers].filter(([name]) => name !== 'set-cookie');
    this.#replies.set(request.url.href, { ...reply, headers: new Headers(kept) });
  }
}
