import { createSecureContext, rootCertificates, type SecureContext } from 'node:tls';
import { messageOf } from '@sortie/domain';
import type { Settings } from '../settings.js';

/** For all of an attempt's requests together. */
export const ATTEMPT_SECONDS = 20;

/** Why a connection failed, which after the time limit would otherwise be only that it was aborted. */
export const causeOf = (error: unknown, signal: AbortSignal): string =>
  signal.aborted ? `nothing came within ${ATTEMPT_SECONDS} seconds` : messageOf(error);

/** What the connections of all attempts share: whom they trust, and when they must end. */
export class Outbound {
  /** Undefined leaves Node's own trust, with NODE_EXTRA_CA_CERTS. */
  readonly secureContext: SecureContext | undefined;
  readonly #attempts = new Set<AbortController>();
  #isClosed = false;

  constructor({ SVC_OUTBOUND_CA_FILE: extra }: Settings) {
    this.secureContext = extra ? createSecureContext({ ca: [...rootCertificates, extra] }) : undefined;
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  async withinAttemptTime<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    const attempt = new AbortController();
    const timer = setTimeout(() => attempt.abort(), ATTEMPT_SECONDS * 1000);
    this.#attempts.add(attempt);
    try {
      return await work(attempt.signal);
    } finally {
      clearTimeout(timer);
      this.#attempts.delete(attempt);
    }
  }

  close(): void {
    this.#isClosed = true;
    for (const attempt of this.#attempts) attempt.abort();
  }
}

export interface FailureDetails {
  /** The HTTP or SMTP status, if there was a reply. */
  responseCode?: number;
  /** Trying again cannot help. */
  isFinal?: boolean;
  /** The endpoint asks for nothing more, ever. */
  isGone?: boolean;
  /** The finding's ticket is not there. */
  isTicketLost?: boolean;
  /** The request went out, and may have taken effect. */
  isUnanswered?: boolean;
  /** The destination is overloaded, so its other messages wait too. */
  isThrottled?: boolean;
  retryAfterSeconds?: number;
  doneRecipients?: number[];
}

/** Why a message did not arrive, in words for the delivery log. They may quote a secret, until they are masked. */
export class DeliveryFailure extends Error {
  override readonly name = 'DeliveryFailure';

  constructor(
    message: string,
    readonly details: FailureDetails = {},
  ) {
    super(message);
  }
}
