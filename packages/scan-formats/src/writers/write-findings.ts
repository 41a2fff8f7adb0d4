import type { ExportedFinding, ExportFormat, ExportSubject } from '@sortie/contracts';
import type { SarifFinding } from './sarif-result.js';
import { writeCsv } from './write-csv.js';
import { writeSarif } from './write-sarif.js';

type Writer = (subject: ExportSubject, findings: AsyncIterable<SarifFinding>) => AsyncIterable<string>;

/** Each gives a file's text, piece by piece as the findings arrive. They must come worst first. */
const WRITERS: Record<ExportFormat, Writer> = {
  sarif: writeSarif,
  csv: (_, findings) => writeCsv(findings),
  json: writeJson,
};

export const writeFindings = (format: ExportFormat, ...content: Parameters<Writer>) =>
  WRITERS[format](...content);

/** The format's name comes first, where a reader that detects formats looks for it. */
async function* writeJson(subject: ExportSubject, findings: AsyncIterable<ExportedFinding>) {
  const heading = JSON.stringify({ format: 'sortie-findings', version: 1, ...subject });
  yield `${heading.slice(0, -1)},"findings":[`;

  let separator = '';
  for await (const finding of findings) {
    yield `${separator}\n${JSON.stringify(finding)}`;
    separator = ',';
  }
  yield '\n]}\n';
}
