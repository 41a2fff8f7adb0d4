import { messageOf } from '@sortie/domain';
import type { BrowserPolicy, BrowserRefusal, BrowserRequest } from '../browser/index.js';
import { isRead } from '../http/reads.js';
import { certificateFaultOf } from '../login/visit.js';
import { maskLikelySecrets } from './likely-secrets.js';

/** A request that a page made to the target. */
export interface Seen {
  url: URL;
  method: string;
  isRead: boolean;
  /** With names in lower case. */
  headers: Record<string, string>;
  status: number;
}

const MAX_SEEN = 2000;
const MAX_OBSTACLES = 3;
/** A missing picture or font stops no sign-in. */
const MATTERS: BrowserRequest['kind'][] = ['document', 'script', 'other'];

/** For a message, so without the session id or ticket that may be in it. */
export const pathOf = ({ pathname }: URL): string =>
  pathname.replace(/;.*/, '').split('/').map(maskLikelySecrets).join('/').slice(0, 200);

function describeRefusal({ url, method }: BrowserRequest, refusal: BrowserRefusal): string {
  if (refusal === 'host')
    return `${url.origin} was not reached, since the login's externalHosts do not list it`;
  if (refusal === 'address') return `${url.host} leads to an address that this scan may not reach`;
  if (refusal === 'excluded') return `${pathOf(url)} was not requested, since excludePaths rule it out`;
  return `${method} ${pathOf(url)} was not sent, since it could destroy data`;
}

/** What a sign-in has asked of the target, and what stood in its way. */
export class Traffic {
  /** The browser could not go on to another site, and so still shows the page that led there. */
  isTurnedBack = false;
  #seen: Seen[] = [];
  readonly #begunIn = new WeakMap<BrowserRequest, Seen[]>();
  readonly #obstacles = new Map<string, BrowserRequest['kind']>();

  readonly listeners = {
    onRequest: (request) => void this.#begunIn.set(request, this.#seen),
    onReply: (request, { status }) => {
      const { url, method, headers, body, kind, isExternal } = request;
      const seen = this.#begunIn.get(request);
      if (status >= 400 && method === 'POST') this.#note(request, `${pathOf(url)} answered ${status}`);
      if (isExternal || (kind !== 'document' && kind !== 'other') || !seen || seen.length >= MAX_SEEN) return;
      seen.push({ url, method, headers, status, isRead: isRead({ ...request, body: body.toString() }) });
    },
    onRefusal: (request, refusal) => this.#noteUnsent(request, describeRefusal(request, refusal)),
    onFailure: (request, error, isAbandoned) => {
      const { host } = request.url;
      const fault = certificateFaultOf(error.code, request.isExternal ? host : undefined);
      if (!isAbandoned)
        this.#noteUnsent(
          request,
          fault ?? `${host} could not be reached (${error.code ?? messageOf(error)})`,
        );
    },
  } satisfies Partial<BrowserPolicy>;

  /** The answered requests that began after the last call of `forget`, oldest first. */
  get seen(): readonly Seen[] {
    return this.#seen;
  }

  /** What may explain a failure, with pages before scripts, and those before the rest. */
  get obstacles(): string[] {
    return [...this.#obstacles]
      .sort(([, a], [, b]) => MATTERS.indexOf(a) - MATTERS.indexOf(b))
      .slice(0, MAX_OBSTACLES)
      .map(([text]) => text);
  }

  forget(): void {
    this.#seen = [];
  }

  #noteUnsent(request: BrowserRequest, text: string): void {
    // Over plain HTTP there is no such header to tell a frame from a page.
    this.isTurnedBack ||=
      request.isExternal && (request.headers['sec-fetch-dest'] ?? request.kind) === 'document';
    this.#note(request, text);
  }

  #note({ kind }: BrowserRequest, text: string): void {
    if (MATTERS.includes(kind) && this.#obstacles.size < MAX_SEEN) this.#obstacles.set(text, kind);
  }
}
