/** For a finding that names no scan type. */
const DEFAULT_TOOL = 'defectdojo';

/** The scan types whose plain names are not those that Sortie's readers give their tools. */
const TOOLS = new Map([
  ['anchore grype', 'grype'],
  ['anchore grype detailed', 'grype'],
  ['generic findings import', DEFAULT_TOOL],
  ['npm audit', 'npm-audit'],
  ['npm audit v7+', 'npm-audit'],
  ['openvas parser', 'openvas'],
  ['openvas parser v2', 'openvas'],
  ['osv', 'osv-scanner'],
  ['semgrep json', 'semgrep'],
  ['semgrep pro json', 'semgrep'],
  ['tenable', 'nessus'],
]);

/** `Trivy Scan` and `Trivy Scan (SARIF)` are both `trivy`, so that the tool's own next file can find its findings. */
export function toolOf(scanType = DEFAULT_TOOL): string {
  const name = scanType.toLowerCase().replace(/(?<=\S) (?:scan(?: \([^()]*\))?|report)$/, '');
  return TOOLS.get(name) ?? name;
}
