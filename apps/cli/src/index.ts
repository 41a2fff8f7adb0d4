export { formatFindings, type TableOptions } from './output/format-findings.js';
export { runCli } from './run-cli.js';
export { UsageError } from './usage-error.js';
