export { EXIT_CODES, ExitError } from './exit-error.js';
export { formatFindings } from './output/format-findings.js';
export { formatWarning } from './output/phrases.js';
export { print, styleOf } from './output/terminal.js';
export { runCli } from './run-cli.js';
export { runScan, type ScanRun } from './scanning/run-scan.js';
export { readConcurrency } from './settings.js';
export { withStopSignal } from './stop-signal.js';
export { UsageError } from './usage-error.js';
