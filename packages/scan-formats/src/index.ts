export { FileError } from './file-error.js';
export { readScanFile } from './read-scan-file.js';
export { NUCLEI } from './readers/nuclei.js';
export { ZAP } from './readers/zap/zap-alert.js';
export { isAboutCookie, pluginOf } from './readers/zap/zap-rules.js';
export type { FileSummary, FileTriage, ImportedResult, ReadOptions } from './types.js';
export { writeFindings } from './writers/write-findings.js';
