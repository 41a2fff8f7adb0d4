import type { ErrorCode, ErrorDetail } from '@sortie/contracts';
import type { OperationRequest } from '../handlers.js';

/** Input is validated once, at the gateway. The bus is private to the services, which trust it. */
export interface WireRequest extends OperationRequest {
  requestId?: string;
  /** Epoch milliseconds. After it the caller has given up, so the work is not begun. */
  deadline: number;
}

export type WireReply =
  | { output: unknown; error?: undefined }
  | { error: { code: ErrorCode; message: string; details?: ErrorDetail[]; isUncertain: boolean } };
