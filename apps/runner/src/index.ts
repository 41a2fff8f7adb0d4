export { type EnrollOptions, enrollRunner } from './daemon/enroll-runner.js';
export { DEFAULT_CONCURRENCY } from './daemon/runner-state.js';
export { type RunnerHandle, type RunnerOptions, startRunner } from './daemon/start-runner.js';
export { digestOfFile } from './engines/digest-of-file.js';
export type { Log } from './support/log.js';
