import type { ExportFormat, ExportSubject } from '@sortie/contracts';
import type { SarifFinding } from './sarif-result.js';
import { writeCsv } from './write-csv.js';
import { writeJson } from './write-json.js';
import { writeSarif } from './write-sarif.js';

/** A file's text, piece by piece as the findings arrive. They must come worst first. */
export function writeFindings(
  format: ExportFormat,
  subject: ExportSubject,
  findings: AsyncIterable<SarifFinding>,
): AsyncIterable<string> {
  switch (format) {
    case 'sarif':
      return writeSarif(subject, findings);
    case 'csv':
      return writeCsv(findings);
    case 'json':
      return writeJson(subject, findings);
  }
}
