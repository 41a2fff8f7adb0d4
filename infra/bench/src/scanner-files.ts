import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type SampleFinding, sampleFindings } from './sample-findings.js';

interface Format {
  head: string;
  result: (finding: SampleFinding) => string;
  separator: string;
  tail: string;
}

const SARIF_LEVELS = { critical: 'error', high: 'error', medium: 'warning', low: 'note', info: 'note' };

const FORMATS = {
  Nuclei: {
    head: '',
    result: ({ ruleId, title, severity, cweId, affectedUrl, description, evidence, remediation }) =>
      JSON.stringify({
        'template-id': ruleId,
        info: { name: title, severity, description, remediation, classification: { 'cwe-id': [cweId] } },
        type: 'http',
        'matched-at': affectedUrl,
        response: evidence,
      }),
    separator: '\n',
    tail: '\n',
  },
  SARIF: {
    head: '{"version":"2.1.0","runs":[{"tool":{"driver":{"name":"Scanner"}},"results":[',
    result: ({ ruleId, title, severity, cweId, affectedUrl, description, evidence, remediation }) =>
      JSON.stringify({
        ruleId,
        level: SARIF_LEVELS[severity],
        message: { text: [title, description, remediation].join('\n\n') },
        locations: [
          {
            physicalLocation: {
              artifactLocation: { uri: affectedUrl },
              region: { startLine: 1, snippet: { text: evidence } },
            },
          },
        ],
        properties: { tags: [cweId] },
      }),
    separator: ',',
    tail: ']}]}',
  },
  CSV: {
    head: 'Rule,Title,Severity,CWE,URL,Description,Evidence,Remediation\n',
    result: (finding) =>
      Object.values({ ...finding })
        .map((cell) => `"${cell.replaceAll('"', '""')}"`)
        .join(),
    separator: '\n',
    tail: '\n',
  },
} satisfies Record<string, Format>;

export type FormatName = keyof typeof FORMATS;

export const FORMAT_NAMES = Object.keys(FORMATS) as FormatName[];

/** Returns its path. */
export async function writeScannerFile(folder: string, name: FormatName, count: number): Promise<string> {
  const { head, result, separator, tail }: Format = FORMATS[name];
  const path = join(folder, `${name}-${count}`);
  await writeFile(path, head + Array.from(sampleFindings(count), result).join(separator) + tail, {
    flush: true,
  });
  return path;
}
