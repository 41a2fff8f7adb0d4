import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { ADDRESS_CLASSES, type AddressPolicy, bareHostOf, messageOf, numeral } from '@sortie/domain';
import { AddressRefused, guardedAddress } from './address-guard.js';
import { responseTo } from './exchange.js';
import { readReply } from './read-reply.js';

const MAX_REDIRECTS = 5;
const TIMEOUT_SECONDS = 120;
const REDIRECTS = [301, 302, 303, 307, 308];

const PUBLIC_ADDRESS: AddressPolicy = { classes: ['public'], ranges: [] };
/** For a host that the operator has named. Link-local and reserved addresses fit no policy, even this. */
export const ANY_ADDRESS: AddressPolicy = { classes: [...ADDRESS_CLASSES], ranges: [] };

/** Its message is a sentence that never holds the URL, which may have a password. */
export class DownloadFailure extends Error {
  override readonly name = 'DownloadFailure';
}

export interface DownloadOptions {
  maxBytes: number;
  userAgent: string;
  /** The operator named the URL, so its own origin may be private. Wherever else it redirects to must be public. */
  mayBePrivate: boolean;
  signal?: AbortSignal;
}

/** A whole file, or a `DownloadFailure`. Each redirect passes the address guard on its own. */
export async function download(address: string, options: DownloadOptions): Promise<Buffer> {
  const timeout = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
  const signal = options.signal ? AbortSignal.any([timeout, options.signal]) : timeout;
  try {
    return await readWhole(await follow(new URL(address), { ...options, signal }), options.maxBytes);
  } catch (error) {
    const cause = timeout.aborted ? `it took more than ${TIMEOUT_SECONDS} seconds` : causeOf(error);
    throw new DownloadFailure(`The download failed: ${cause}.`);
  }
}

const causeOf = (error: unknown): string =>
  error instanceof AddressRefused
    ? `it leads to ${error.address}, which is no public address`
    : messageOf(error);

async function follow(first: URL, { userAgent, mayBePrivate, signal }: DownloadOptions) {
  let url = first;
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const policy = mayBePrivate && url.origin === first.origin ? ANY_ADDRESS : PUBLIC_ADDRESS;
    const request = (url.protocol === 'https:' ? https : http).request(url, {
      ...guardedAddress(bareHostOf(url), policy),
      headers: { 'user-agent': userAgent },
      // A connection of its own, so that each is checked against its own policy.
      agent: false,
      signal,
    });
    const response = await responseTo(request);
    const { statusCode = 0, headers } = response;
    if (statusCode === 200) return response;

    response.destroy();
    if (!REDIRECTS.includes(statusCode)) throw new Error(`the server answered HTTP ${statusCode}`);
    const next = headers.location ? URL.parse(headers.location, url.href) : null;
    if (!next || ![url.protocol, 'https:'].includes(next.protocol))
      throw new Error('it was redirected to an address that is not HTTPS');
    url = next;
  }
  throw new Error(`it was redirected more than ${MAX_REDIRECTS} times`);
}

async function readWhole(response: IncomingMessage, maxBytes: number): Promise<Buffer> {
  const { body, isWhole } = await readReply(response, maxBytes);
  if (isWhole) return body;
  throw new Error(
    body.length < maxBytes
      ? 'it broke off before its end'
      : `the file has more than ${numeral(maxBytes)} bytes`,
  );
}
