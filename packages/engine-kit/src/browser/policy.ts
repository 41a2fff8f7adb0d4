import type { Credentials } from '@sortie/contracts';
import type { AddressPolicy } from '@sortie/domain';
import type { Reply } from '@sortie/guarded-http';
import type { Page } from 'puppeteer-core';
import type { Pacer } from '../http/pacer.js';

/** As the page made it, so without the credentials that the guard adds. */
export interface BrowserRequest {
  method: string;
  /** A WebSocket's has `http` or `https` too. */
  url: URL;
  /** With names in lower case. */
  headers: Record<string, string>;
  body: Buffer;
  /** A `socket` is the opening of a WebSocket, and a `message` what a page sends over it, as a POST. */
  kind: 'document' | 'script' | 'style' | 'image' | 'font' | 'media' | 'socket' | 'message' | 'other';
  /** It is for another origin than the target's. */
  isExternal: boolean;
}

/**
 * `host`: neither the target nor a listed host. `excluded`: by `excludePaths`. `scope`: `allows` said no.
 * `write`: it could change data. `address`: its host leads to an address that the scan may not reach.
 * `secret`: it would take a credential to an external host.
 */
export type BrowserRefusal = 'host' | 'excluded' | 'scope' | 'write' | 'address' | 'secret';

/** What one tab may do, and its listeners. A callback that throws fails the tab's next or current `use`. */
export interface BrowserPolicy {
  /** The target's. */
  origin: string;
  addresses: AddressPolicy;
  /** Shared with the scan. Requests to external hosts take their turn too. */
  pacer: Pacer;
  allowUntrustedCertificate: boolean;
  excludePaths?: readonly string[];
  /** Patterns of hosts that may be read from, at a public address or one of `addresses`. */
  externalHosts?: readonly string[];
  /**
   * For signing in: external hosts may be posted to and keep their own cookies, and popups stay open. Writes to
   * the target still need `allowsWrite`.
   */
  isSignIn?: boolean;

  /** Asked of each request to the target or a listed host, before it is judged as a write. By default, all are allowed. */
  allows?: (request: BrowserRequest) => boolean;
  /** Asked of each request to the target that could change data. By default, none is sent. */
  allowsWrite?: (request: BrowserRequest) => boolean;
  /** Asked as each request to their origin leaves. Their cookies replace the browser's of the same name. */
  credentials?: () => Credentials | undefined;
  /** May answer an allowed request, as from a cache. Then nothing is sent, and no listener is called. */
  answer?: (request: BrowserRequest) => Reply | undefined;

  /** It is about to be sent. Except for a `message`, a reply, a failure or an `address` refusal follows. */
  onRequest?: (request: BrowserRequest) => void;
  /** Before the page gets it, unmasked. A socket's has the status 101, and an event stream's has no body. */
  onReply?: (request: BrowserRequest, reply: Reply) => void;
  /** `isAbandoned`: the page stopped waiting, which says nothing about the server. */
  onFailure?: (request: BrowserRequest, error: NodeJS.ErrnoException, isAbandoned: boolean) => void;
  /** The page stays where it is if it was navigating, and otherwise sees a network error. */
  onRefusal?: (request: BrowserRequest, refusal: BrowserRefusal) => void;
  /** A page tried to open a window. */
  onPopup?: (url: URL) => void;
  /** Sets up the tab's page, and each one that replaces it: scripts for new documents, listeners, storage. */
  prepare?: (page: Page) => Promise<unknown>;
}

/** Why a page was given up. `memory` and `dialogs`: it took or opened too many. */
export type PageLoss = 'timeout' | 'crash' | 'memory' | 'dialogs';

export type PageOutcome<T> = { value: T; loss?: undefined } | { value?: undefined; loss: PageLoss };

/** One page at a time, with cookies, storage, a cache and a guard of its own. */
export interface GuardedTab {
  /**
   * Lends the page to `work`, and blanks it afterwards, so that all traffic meanwhile is this work's. Calls wait
   * for each other. Dialogs are dismissed. A page that is lost is replaced, without its cookies and storage.
   * Throws what `work` throws, unless the page was lost, and the signal's reason once the browser is stopped.
   * Throws a `BrowserStartError` if no page can be opened.
   */
  use<T>(work: (page: Page) => Promise<T>, options?: { timeoutMs?: number }): Promise<PageOutcome<T>>;
  /** Waits until no request has been under way for `quietMs`. False if `maxMs` passed first. */
  idle(options?: { quietMs?: number; maxMs?: number }): Promise<boolean>;
  close(): Promise<void>;
}

export interface GuardedBrowser {
  /** Tabs may work side by side. Each takes about 100 MiB. */
  openTab(policy: BrowserPolicy): Promise<GuardedTab>;
  /** Resolves once Chromium and its files are gone. */
  close(): Promise<void>;
}

export interface BrowserSettings {
  executablePath: string;
  /** Kills the browser. */
  signal: AbortSignal;
}

/** Chromium cannot be used here. The message is one line, without a full stop. */
export class BrowserStartError extends Error {
  override readonly name = 'BrowserStartError';
}
