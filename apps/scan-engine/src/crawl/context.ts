import type { KnownActions } from '../actions/known-actions.js';
import type { HttpClient } from '../http/client.js';
import type { Limits } from '../limits.js';
import type { ProgressLog } from '../output/progress-log.js';
import type { Scope } from '../scope.js';
import type { Logins } from './logins.js';
import type { SkippedActions } from './skipped-actions.js';

export interface CrawlContext {
  client: HttpClient;
  scope: Scope;
  limits: Limits;
  progress: ProgressLog;
  skipped: SkippedActions;
  actions: KnownActions;
  logins: Logins;
  /** A signed-in pass follows, which may be served what this one is not. */
  hasSignedInPassNext: boolean;
}
