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
