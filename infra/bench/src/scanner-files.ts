import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type SampleFinding, sampleFindings } from './sample-findings.js';

interface Format {
  head: string;
  result: (finding: SampleFinding, index: number) => string;
  separator: string;
  tail: string;
}

const SARIF_LEVELS = { critical: 'error', high: 'error', medium: 'warning', low: 'note', info: 'note' };

const [CVES, CVES_OF_A_PACKAGE, REFERENCES] = [2000, 50, 12];

/** About 2 KB, which is as much as 100,000 can have within the limit of a file's size. */
function trivyVulnerability({ title, severity, cweId, description }: SampleFinding, index: number) {
  const id = `CVE-2030-${10_000 + (index % CVES)}`;
  const name = `lib${Math.floor(index / CVES_OF_A_PACKAGE).toString(36)}`;
  return {
    VulnerabilityID: id,
    PkgID: `${name}@1.2.3-1`,
    PkgName: name,
    PkgIdentifier: { PURL: `pkg:deb/debian/${name}@1.2.3-1?arch=amd64&distro=debian-12.4` },
    InstalledVersion: '1.2.3-1',
    FixedVersion: '1.2.3-2',
    Status: 'fixed',
    Layer: { DiffID: `sha256:${'0a1b'.repeat(16)}` },
    SeveritySource: 'nvd',
    PrimaryURL: `https://advisories.example/${id}`,
    Title: title,
    Description: description,
    Severity: severity === 'info' ? 'LOW' : severity.toUpperCase(),
    CweIDs: [cweId],
    CVSS: { nvd: { V3Vector: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:C/C:L/I:L/A:N', V3Score: 6.1 } },
    References: Array.from(
      { length: REFERENCES },
      (_, n) => `https://vendor-${n}.example/security/advisories/${id}`,
    ),
  };
}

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
  Trivy: {
    head: `{"SchemaVersion":2,"ArtifactName":"app.example/shop:1.0","ArtifactType":"container_image","Results":[
      {"Target":"app.example/shop:1.0 (debian 12.4)","Class":"os-pkgs","Type":"debian","Vulnerabilities":[`,
    result: (finding, index) => JSON.stringify(trivyVulnerability(finding, index)),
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

/** Returns its path. */
export async function writeScannerFile(folder: string, name: FormatName, count: number): Promise<string> {
  const { head, result, separator, tail }: Format = FORMATS[name];
  const path = join(folder, `${name}-${count}`);
  await writeFile(path, head + Array.from(sampleFindings(count), result).join(separator) + tail, {
    flush: true,
  });
  return path;
}
