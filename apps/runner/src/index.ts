export { DEFAULT_CONCURRENCY, type EnrollOptions, enrollRunner } from './daemon/registration.js';
export { type RunnerHandle, type RunnerOptions, startRunner } from './daemon/start-runner.js';
export type { Diagnosis } from './doctor/diagnosis.js';
export { examineRunner } from './doctor/examine-runner.js';
export { digestOfFile } from './engines/files.js';
export { SettingError } from './settings/setting-reader.js';
export { readRunnerSettings, type RunnerSettings } from './settings/settings.js';
export type { Log } from './support/log.js';
