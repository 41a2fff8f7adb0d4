export * from './callers.js';
export * from './errors.js';
export * from './events.js';
export { DEFAULT_NETWORK, type PageQuery } from './fields.js';
export * from './internal.js';
export * from './operation.js';
export * from './protocol/job-events.js';
export * from './protocol/job.js';
export * from './resources/account.js';
export * from './resources/finding.js';
export * from './resources/license.js';
export * from './resources/rules.js';
export * from './resources/runner.js';
export * from './resources/scan.js';
export * from './resources/target.js';
export * from './routes/index.js';
export type { RunnerState } from './routes/runner-protocol.js';

export const SORTIE_VERSION = '0.1.0';
