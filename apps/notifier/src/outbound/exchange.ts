import http from 'node:http';
import https from 'node:https';
import type { SecureContext } from 'node:tls';
import { SORTIE_VERSION } from '@sortie/contracts';
import { type AddressPolicy, bareHostOf, classifyAddress } from '@sortie/domain';
import { AddressRefused, guardedAddress, readReply, responseTo, retryAfterMs } from '@sortie/guarded-http';
import type { Settings } from '../settings.js';
import { policyFor } from './allow-list.js';
import { causeOf, DeliveryFailure, type FailureDetails } from './outbound.js';

const MAX_REPLY_BYTES = 64 * 1024;

/** What an attempt's requests go out under. */
export interface Connection {
  settings: Settings;
  secureContext: SecureContext | undefined;
  signal: AbortSignal;
}

interface Request {
  url: URL;
  /** JSON, which makes it a POST. */
  body?: string;
  /** Named in lower case. */
  headers?: Record<string, string>;
  /** In place of the allow list's. */
  policy?: AddressPolicy;
}

export interface Answer {
  status: number;
  headers: Headers;
  text: string;
}

export const isSuccess = ({ status }: Answer): boolean => status >= 200 && status < 300;

/** Gives any reply, a redirect included, as it came. It throws a `DeliveryFailure` where there was none. */
export async function exchange(
  { settings, secureContext, signal }: Connection,
  { url, body, headers, policy = policyFor(url, settings.SVC_OUTBOUND_ALLOW) }: Request,
): Promise<Answer> {
  const isSecure = url.protocol === 'https:';
  const progress = { isConnected: false };
  try {
    const options = {
      ...guardedAddress(bareHostOf(url), policy),
      method: body === undefined ? 'GET' : 'POST',
      headers: {
        ...headers,
        'user-agent': `Sortie/${SORTIE_VERSION}`,
        ...(body !== undefined && { 'content-type': 'application/json' }),
      },
      // A connection of its own, so that each is checked against its own policy.
      agent: false,
      secureContext,
      signal,
    };
    const request = (isSecure ? https : http).request(url, options);
    request.once('socket', (socket) =>
      socket.once(isSecure ? 'secureConnect' : 'connect', () => (progress.isConnected = true)),
    );

    const reply = await readReply(await responseTo(request, body), MAX_REPLY_BYTES);
    return { status: reply.status, headers: reply.headers, text: reply.body.toString() };
  } catch (error) {
    if (error instanceof AddressRefused) throw refusalOf(error.address);
    const cause = causeOf(error, signal);
    throw new DeliveryFailure(`${progress.isConnected ? 'No reply' : 'Could not connect'}: ${cause}`, {
      isUnanswered: progress.isConnected,
    });
  }
}

function refusalOf(address: string): DeliveryFailure {
  const addressClass = classifyAddress(address);
  const reason =
    addressClass === 'loopback' || addressClass === 'private'
      ? `a ${addressClass} address. To allow it, the operator adds its host or range to SVC_OUTBOUND_ALLOW`
      : 'a link-local or reserved address, which even SVC_OUTBOUND_ALLOW cannot allow';
  return new DeliveryFailure(`Refused to connect to ${address}, ${reason}.`, { isFinal: true });
}

/** The failure that a reply stands for. Unless `details` say otherwise, only 408, 429 and 5xx are worth a retry. */
export function failureOf(
  { status, headers, text }: Answer,
  { reason = text, ...details }: FailureDetails & { reason?: string } = {},
): DeliveryFailure {
  const waitMs = retryAfterMs(headers.get('retry-after'));

  const explanation = status >= 300 && status < 400 ? 'Redirects are not followed.' : reason.trim();

  return new DeliveryFailure(`HTTP ${status}${explanation && `: ${explanation}`}`, {
    responseCode: status,
    isFinal: status < 500 && status !== 408 && status !== 429,
    // Of the server's errors, only 503 says that the work was not begun.
    isUnanswered: status >= 500 && status !== 503,
    isThrottled: [429, 502, 504].includes(status) || waitMs !== undefined,
    retryAfterSeconds: waitMs === undefined ? undefined : waitMs / 1000,
    ...details,
  });
}
