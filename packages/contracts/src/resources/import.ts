import { z } from 'zod';
import { count, namedObject } from '../fields.js';
import { MEBIBYTE } from '../operation.js';
import { scanWarning } from './scan.js';

/** As it is sent, and again once it is unpacked. */
export const MAX_IMPORT_BYTES = 256 * MEBIBYTE;

export const MAX_CATEGORY_LENGTH = 500;

/**
 * Every format that can be imported, by id. Each has a reader in `scan-formats`.
 * An alias is a further value of the `format` parameter that a file in that format passes for.
 */
export const FORMAT_REGISTRY = {
  sarif: { label: 'SARIF 2.1.0', aliases: ['json'] },
  // Nuclei's own flags and file names mix these two up.
  'nuclei-jsonl': { label: 'Nuclei JSON lines', aliases: ['nuclei', 'nuclei-json', 'json'] },
  'nuclei-json': { label: 'Nuclei JSON', aliases: ['nuclei', 'nuclei-jsonl', 'json'] },
  'semgrep-json': { label: 'Semgrep JSON', aliases: ['semgrep', 'json'] },
  'gitleaks-json': { label: 'Gitleaks JSON', aliases: ['gitleaks', 'json'] },
  'gitlab-json': { label: 'GitLab JSON', aliases: ['gitlab', 'json'] },
  'nikto-json': { label: 'Nikto JSON', aliases: ['nikto', 'json'] },
  'wapiti-json': { label: 'Wapiti JSON', aliases: ['wapiti', 'json'] },
  'zap-json': { label: 'ZAP JSON', aliases: ['zap', 'json'] },
  'zap-xml': { label: 'ZAP XML', aliases: ['zap'] },
  'burp-xml': { label: 'Burp XML', aliases: ['burp'] },
  'trivy-json': { label: 'Trivy JSON', aliases: ['trivy', 'json'] },
  'grype-json': { label: 'Grype JSON', aliases: ['grype', 'json'] },
  'osv-json': { label: 'OSV-Scanner JSON', aliases: ['osv', 'osv-scanner', 'json'] },
  'npm-audit-json': { label: 'npm audit JSON', aliases: ['npm-audit', 'json'] },
  'snyk-json': { label: 'Snyk JSON', aliases: ['snyk', 'json'] },
  'cyclonedx-json': { label: 'CycloneDX JSON', aliases: ['cyclonedx', 'json'] },
  'nessus-xml': { label: 'Nessus XML', aliases: ['nessus', 'tenable'] },
  'tenable-csv': { label: 'Nessus or Tenable CSV', aliases: ['nessus', 'tenable', 'csv'] },
  'openvas-csv': { label: 'OpenVAS CSV', aliases: ['openvas', 'csv'] },
  'nmap-xml': { label: 'Nmap XML', aliases: ['nmap'] },
  'testssl-json': { label: 'testssl.sh JSON', aliases: ['testssl', 'json'] },
  'testssl-csv': { label: 'testssl.sh CSV', aliases: ['testssl', 'csv'] },
  'defectdojo-json': { label: 'DefectDojo JSON', aliases: ['defectdojo', 'json'] },
  'defectdojo-csv': { label: 'DefectDojo CSV', aliases: ['defectdojo', 'csv'] },
  csv: { label: 'CSV', aliases: [] },
  'sortie-json': { label: 'Sortie JSON', aliases: ['sortie', 'json'] },
} as const;

export type ImportFormat = keyof typeof FORMAT_REGISTRY;
export type FormatHint = ImportFormat | (typeof FORMAT_REGISTRY)[ImportFormat]['aliases'][number];

export const IMPORT_FORMATS = Object.keys(FORMAT_REGISTRY) as ImportFormat[];
export const FORMAT_HINTS: FormatHint[] = [
  ...new Set([...IMPORT_FORMATS, ...IMPORT_FORMATS.flatMap((id) => FORMAT_REGISTRY[id].aliases)]),
];

/** For help and errors. */
export const FORMAT_LABELS = IMPORT_FORMATS.map((id) => FORMAT_REGISTRY[id].label).join(', ');

export const importSummary = namedObject('ImportSummary', {
  format: z.enum(IMPORT_FORMATS),
  parsed: count.describe("The file's results, before those with one identity are merged."),
  new: count,
  seenAgain: count.describe('Findings that the target had already, reopened ones included.'),
  reopened: count,
  closed: count,
  warnings: z.array(scanWarning),
});
export type ImportSummary = z.infer<typeof importSummary>;

/** What an import's scan has in place of an engine's name. */
export const IMPORT_ENGINE = 'import';
