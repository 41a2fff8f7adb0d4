export { FileError } from './file-error.js';
export { readScanFile } from './read-scan-file.js';
export { splitByProduct } from './formats/defectdojo/split-export.js';
export { NUCLEI } from './formats/nuclei/result.js';
export { ZAP } from './formats/zap/alert.js';
export { isAboutCookie, pluginOf } from './formats/zap/rules.js';
export type {
  Analysis,
  FileAcceptance,
  FileHistory,
  FileNote,
  FileSummary,
  FileTriage,
  ImportedResult,
  ReadOptions,
} from './types.js';
export { writeFindings } from './writers/write-findings.js';
