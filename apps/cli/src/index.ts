export { EXIT_CODES, ExitError } from './exit-error.js';
export { formatFindings, type TableOptions } from './output/format-findings.js';
export { runCli } from './run-cli.js';
export { readConcurrency, readEngineFiles } from './settings.js';
export { withStopSignal } from './stop-signal.js';
export { UsageError } from './usage-error.js';
