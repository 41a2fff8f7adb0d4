export { FileError } from './file-error.js';
export { readScanFile } from './read-scan-file.js';
export type { FileSummary, FileTriage, ImportedResult, ReadOptions } from './types.js';
export { writeFindings } from './writers/write-findings.js';
