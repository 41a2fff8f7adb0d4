import type { ExportedFinding, ExportFormat, ExportSubject } from '@sortie/contracts';
import { writeCsv } from './write-csv.js';
import { writeJson } from './write-json.js';
import { writeSarif } from './write-sarif.js';

/** A file's text, piece by piece as the findings arrive. They must come worst first. */
export function writeFindings(
  format: ExportFormat,
  subject: ExportSubject,
  findings: AsyncIterable<ExportedFinding>,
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
