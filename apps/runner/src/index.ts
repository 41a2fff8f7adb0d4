export { type EnrollOptions, enrollRunner } from './daemon/enroll-runner.js';
export { DEFAULT_CONCURRENCY } from './daemon/runner-state.js';
export { type RunnerHandle, type RunnerOptions, startRunner } from './daemon/start-runner.js';
export type { Diagnosis } from './doctor/diagnosis.js';
export { examineRunner } from './doctor/examine-runner.js';
export { digestOfFile } from './engines/digest-of-file.js';
export { SettingError } from './settings/setting-error.js';
export { readRunnerSettings, type RunnerSettings } from './settings/settings.js';
export type { Log } from './support/log.js';
