import type { Engines } from '../engines/engines.js';
import type { RunnerSettings } from '../settings/settings.js';
import type { Log } from '../support/log.js';
import type { JobSecrets } from '../support/redact.js';
import type { JobClient } from './job-client.js';
import type { ScanLimits } from './scan-limits.js';
import type { Uploader } from './uploader.js';

/** What all of a runner's jobs share. */
export interface RunnerContext {
  baseUrl: string;
  /** Kept out of everything that is uploaded or logged. */
  token: string;
  settings: RunnerSettings;
  engines: Engines;
  ownerId: string;
  log: Log;
}

/** What the steps of one job work with. */
export interface JobContext extends RunnerContext {
  server: JobClient;
  uploader: Uploader;
  limits: ScanLimits;
  secrets: JobSecrets;
  /** From now on, the job's results are worth delivering even if this process dies. */
  noteStarted: () => Promise<void>;
  /** Aborts when scanning must stop. */
  signal: AbortSignal;
}
