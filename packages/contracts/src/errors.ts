import { z } from 'zod';
import { namedObject } from './fields.js';

/** Every stable error code. Services raise codes; only the gateway turns them into statuses. */
export const STATUS_OF_ERROR = {
  malformed_request: 400,
  malformed_json: 400,
  invalid_query: 400,
  unauthorized: 401,
  target_limit: 402,
  runner_limit: 402,
  insufficient_credits: 402,
  license_inactive: 403,
  visibility_not_allowed: 403,
  scheduling_not_in_plan: 403,
  missing_scope: 403,
  cross_site_request: 403,
  authorization_expired: 403,
  not_found: 404,
  no_posture: 404,
  method_not_allowed: 405,
  no_runner: 409,
  no_capacity: 409,
  image_not_configured: 409,
  outside_testing_window: 409,
  runner_revoked: 409,
  target_exists: 409,
  target_changed: 409,
  target_has_scans: 409,
  target_archived: 409,
  target_not_scannable: 409,
  scan_already_ended: 409,
  scan_not_ended: 409,
  no_app_to_confirm: 409,
  dry_run_outdated: 409,
  lease_lost: 409,
  sequence_gap: 409,
  too_many_schedules: 409,
  too_many_integrations: 409,
  integration_disabled: 409,
  not_redeliverable: 409,
  export_failed: 409,
  gone: 410,
  payload_too_large: 413,
  validation_failed: 422,
  idempotency_key_reused: 422,
  unknown_format: 422,
  invalid_file: 422,
  rate_limited: 429,
  too_many_streams: 429,
  internal_error: 500,
  service_unavailable: 503,
  pdf_unavailable: 503,
} as const;

export type ErrorCode = keyof typeof STATUS_OF_ERROR;

const errorDetail = z.object({ path: z.string(), message: z.string() });
export type ErrorDetail = z.infer<typeof errorDetail>;

export const errorBody = namedObject('Error', {
  error: z.string().describe('A sentence that says what went wrong and what to do.'),
  code: z.string().describe('Stable, for programs.'),
  requestId: z.string().describe('Finds this request in the logs of every service.'),
  details: z.array(errorDetail).optional(),
});
export type ErrorBody = z.infer<typeof errorBody>;
