import type { ExportedFinding, ExportFormat, ExportSubject } from '@sortie/contracts';
import type { SarifFinding } from './sarif-result.js';
import { writeCsv } from './write-csv.js';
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

/** The format's name comes first, where a reader that detects formats looks for it. */
async function* writeJson(
  subject: ExportSubject,
  findings: AsyncIterable<ExportedFinding>,
): AsyncGenerator<string> {
  const heading = JSON.stringify({ format: 'sortie-findings', version: 1, ...subject });
  yield `${heading.slice(0, -1)},"findings":[`;

  let separator = '';
  for await (const finding of findings) {
    yield `${separator}\n${JSON.stringify(finding)}`;
    separator = ',';
  }
  yield '\n]}\n';
}
