import type { ExportedFinding } from '@sortie/contracts';
import { type CsvCell, toCsvHeader, toCsvRow } from '@sortie/domain';

const COLUMNS: Record<string, (finding: ExportedFinding) => CsvCell> = {
  Id: ({ id }) => id,
  Title: ({ title }) => title,
  Severity: ({ severity }) => severity,
  Status: ({ userStatus }) => userStatus,
  Presence: ({ presence }) => presence,
  Tool: ({ tool }) => tool,
  'Rule Id': ({ ruleId }) => ruleId,
  Scope: ({ scope }) => scope,
  Url: ({ affectedUrl }) => affectedUrl,
  Line: ({ line }) => line,
  Anchor: ({ anchor }) => anchor,
  Method: ({ method }) => method,
  Parameter: ({ parameter }) => parameter,
  CweId: ({ cweId }) => cweId,
  'CVSS Vector': ({ cvssVector }) => cvssVector,
  'CVSS Score': ({ cvssScore }) => cvssScore,
  Description: ({ description }) => description,
  Evidence: ({ evidence }) => evidence,
  'Steps To Reproduce': ({ reproduction }) => reproduction.join('\n'),
  Mitigation: ({ remediation }) => remediation,
  Locations: ({ locations }) => locations.join('\n'),
  Note: ({ note }) => note,
  'Accepted Until': ({ acceptedUntil }) => acceptedUntil,
  'First Seen': ({ firstSeenAt }) => firstSeenAt,
  'Last Seen': ({ lastSeenAt }) => lastSeenAt,
  Due: ({ dueAt }) => dueAt,
  'Manual Retest By': ({ manualRetest }) => manualRetest?.by ?? null,
  'Manual Retest At': ({ manualRetest }) => manualRetest?.at ?? null,
  'Manual Retest Note': ({ manualRetest }) => manualRetest?.note ?? null,
  'Vulnerability Ids': ({ vulnerabilityIds }) => vulnerabilityIds.join('\n'),
  Component: ({ component }) => component?.name ?? null,
  'Component Version': ({ component }) => component?.version ?? null,
  'Fixed Version': ({ component }) => component?.fixedVersion ?? null,
  Ecosystem: ({ component }) => component?.ecosystem ?? null,
  Purl: ({ component }) => component?.purl ?? null,
  'Affected Versions': ({ affectedVersions }) => affectedVersions.join('\n'),
};

export async function* writeCsv(findings: AsyncIterable<ExportedFinding>): AsyncGenerator<string> {
  yield toCsvHeader(Object.keys(COLUMNS));
  for await (const finding of findings) {
    yield toCsvRow(Object.values(COLUMNS).map((cellOf) => cellOf(finding)));
  }
}
