import type { ErrorCode, ErrorDetail } from '@sortie/contracts';

/** A refusal that the caller may read. Anything else that is thrown reaches only the log. */
export class ServiceError extends Error {
  override readonly name = 'ServiceError';

  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly details?: ErrorDetail[],
  ) {
    super(message);
  }
}

/** A failure that came too late to be sure that the work had no effect. */
export class UncertainError extends ServiceError {}

export const noReply = (service: string): UncertainError =>
  new UncertainError(
    'service_unavailable',
    `The ${service} service did not answer in time. Try again shortly.`,
  );

/** Stops a start, with one sentence for the operator. */
export class StartupError extends Error {
  override readonly name: string = 'StartupError';
}

export class SettingsError extends StartupError {
  override readonly name = 'SettingsError';
}

/** The same for an id that does not exist as for one of another account. */
export function notFound(kind: string, id: string, field?: string): ServiceError {
  const message = `There is no ${kind} with the id ${id}`;
  return new ServiceError('not_found', `${message}.`, field ? [{ path: field, message }] : undefined);
}

export const invalid = (path: string, message: string, code: ErrorCode = 'validation_failed'): ServiceError =>
  new ServiceError(code, `${path}: ${message}.`, [{ path, message }]);

export const malformedHeader = (name: string, message: string): ServiceError =>
  invalid(name, message, 'malformed_request');

export const unavailable = (what: string): ServiceError =>
  new ServiceError('service_unavailable', `${what} is unavailable. Try again shortly.`);

export const leaseLost = (): ServiceError =>
  new ServiceError('lease_lost', 'This attempt no longer holds the job. Stop working on it.');

/** For the checks that return their refusal, since some callers only report it. */
export function throwIfRefused(refusal: ServiceError | undefined): void {
  if (refusal) throw refusal;
}
