import http, { type IncomingMessage } from 'node:http';
import https, { type RequestOptions } from 'node:https';
import { SORTIE_VERSION } from '@sortie/contracts';
import { type AddressPolicy, bareHostOf, isExcluded } from '@sortie/domain';
import {
  ACCEPT_ENCODING,
  guardedAddress,
  readReply,
  type Reply,
  responseTo,
  retryAfterMs,
  withinTime,
} from '@sortie/guarded-http';
import type { Pacer } from './pacer.js';

export const DEFAULT_HEADERS = {
  'user-agent': `Sortie/${SORTIE_VERSION} (authorised security scan)`,
  accept: 'text/html, application/json;q=0.9, */*;q=0.8',
  'accept-encoding': ACCEPT_ENCODING,
};

export const MAX_HEADER_BYTES = 65_536;
export const MAX_BODY_BYTES = 2 * 1024 * 1024;
const TIMEOUT_MS = 15_000;

interface Outgoing extends RequestOptions {
  addresses: AddressPolicy;
  /** For the request and the reading of its reply together. */
  timeoutMs: number;
  body?: string | Buffer;
}

/** Every request to a target goes through here, and so only to an address that fits the policy. */
export async function exchange<Result>(
  url: URL,
  { addresses, timeoutMs, body, ...options }: Outgoing,
  read: (response: IncomingMessage) => Promise<Result>,
): Promise<Result> {
  const guarded = {
    ...options,
    ...guardedAddress(bareHostOf(url), addresses),
    maxHeaderSize: MAX_HEADER_BYTES,
  };
  const request = (url.protocol === 'https:' ? https : http).request(url, guarded);
  return withinTime(request, timeoutMs, async () => read(await responseTo(request, body)));
}

export interface Request {
  url: URL;
  headers: Record<string, string>;
  /** Makes it a POST. */
  body?: string;
}

export type Send = (request: Request) => Promise<Reply>;

export interface SendRules {
  origin: string;
  allowUntrustedCertificate: boolean;
  addresses: AddressPolicy;
  excludePaths: readonly string[] | undefined;
  /** Shared with the scan, so that signing in counts against its rate. */
  pacer: Pacer;
  signal: AbortSignal;
}

/** Sends the few requests that signing in takes, under the rules of engagement. It follows no redirect. */
export const senderOf =
  (rules: SendRules): Send =>
  async ({ url, headers, body }) => {
    if (url.origin !== rules.origin) throw new Error(`it is not on ${rules.origin}`);
    if (isExcluded(url, rules.excludePaths ?? [])) throw new Error("the target's excludePaths rule it out");
    await rules.pacer.waitForTurn(rules.signal);

    const request = {
      method: body === undefined ? 'GET' : 'POST',
      headers: { ...DEFAULT_HEADERS, ...headers },
      agent: false,
      rejectUnauthorized: !rules.allowUntrustedCertificate,
    };
    const { addresses, signal } = rules;
    return exchange(url, { ...request, body, addresses, signal, timeoutMs: TIMEOUT_MS }, (response) => {
      if (response.statusCode === 429)
        rules.pacer.backOff(retryAfterMs(response.headers['retry-after'] ?? null) ?? 1000);
      return readReply(response, MAX_BODY_BYTES);
    });
  };
