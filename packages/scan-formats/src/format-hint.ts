import type { FormatHint, ImportFormat } from '@sortie/contracts';
import { FileError } from './file-error.js';

const FORMATS: Record<ImportFormat, { name: string; otherHints: FormatHint[] }> = {
  sarif: { name: 'SARIF', otherHints: ['json'] },
  // Nuclei's own flags and file names mix these two up.
  'nuclei-jsonl': { name: 'Nuclei JSON lines', otherHints: ['nuclei', 'nuclei-json', 'json'] },
  'nuclei-json': { name: 'Nuclei JSON', otherHints: ['nuclei', 'nuclei-jsonl', 'json'] },
  'zap-json': { name: 'a ZAP JSON report', otherHints: ['zap', 'json'] },
  'zap-xml': { name: 'a ZAP XML report', otherHints: ['zap'] },
  'burp-xml': { name: 'a Burp XML report', otherHints: ['burp'] },
  csv: { name: 'CSV', otherHints: [] },
  'sortie-json': { name: 'a Sortie JSON export', otherHints: ['sortie', 'json'] },
};

export const nameOf = (format: ImportFormat): string => FORMATS[format].name;

export function checkHint(
  hint: FormatHint | undefined,
  format: ImportFormat,
  looksLike = nameOf(format),
): void {
  if (hint === undefined || hint === format || FORMATS[format].otherHints.includes(hint)) return;
  throw new FileError(
    'invalid_file',
    `The format was given as ${hint}, but the file looks like ${looksLike}. Check the file, or leave the format out.`,
  );
}
