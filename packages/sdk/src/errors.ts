import type { ErrorBody, ErrorDetail } from '@sortie/contracts';

/** The server answered, with a refusal. */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  readonly code: string;
  readonly requestId: string;
  readonly details: ErrorDetail[];

  constructor(
    readonly status: number,
    body: ErrorBody,
    readonly retryAfterSeconds?: number,
  ) {
    super(body.error);
    this.code = body.code;
    this.requestId = body.requestId;
    this.details = body.details ?? [];
  }
}

/** No whole answer came, so the request may or may not have taken effect. */
export class ConnectionError extends Error {
  override readonly name = 'ConnectionError';
}

export const isRefusal = (error: unknown, code: string): error is ApiError =>
  error instanceof ApiError && error.code === code;

/** Whether the same request may succeed later. */
export const isTransient = (error: unknown): boolean =>
  error instanceof ConnectionError ||
  (error instanceof ApiError && (error.status === 429 || error.status >= 500));

/** A 202 that asks for the same request again. A call throws it only after ten minutes of them. */
export class PendingError extends Error {
  override readonly name = 'PendingError';

  constructor(
    message: string,
    readonly retryAfterSeconds: number,
  ) {
    super(message);
  }
}
