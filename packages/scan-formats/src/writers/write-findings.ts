import type { ExportedFinding, ExportFormat, ExportSubject } from '@sortie/contracts';

export declare function writeFindings(
  format: ExportFormat,
  subject: ExportSubject,
  findings: AsyncIterable<ExportedFinding>,
): AsyncIterable<string>;
