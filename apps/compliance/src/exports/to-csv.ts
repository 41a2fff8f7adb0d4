import {
  type ComplianceReport,
  type ControlDetail,
  type ControlFinding,
  findingsOfControl,
  type FrameworkDetail,
  setAsideInWords,
} from '@sortie/contracts';
import { type CsvCell, toCsvHeader, toCsvRow } from '@sortie/domain';

interface Row {
  report: ComplianceReport;
  framework: FrameworkDetail;
  control: ControlDetail;
  finding?: ControlFinding;
}

const COLUMNS: Record<string, (row: Row) => CsvCell | undefined> = {
  domain: ({ report }) => report.posture.domain,
  computedAt: ({ report }) => report.posture.computedAt,
  frameworkId: ({ framework }) => framework.frameworkId,
  frameworkVersion: ({ framework }) => framework.version,
  frameworkPublisher: ({ framework }) => framework.publisher,
  frameworkScore: ({ framework }) => (framework.isTested ? framework.score : null),
  frameworkCoverage: ({ framework }) => framework.coverage,
  frameworkStatus: ({ framework }) => (framework.isTested ? framework.status : 'not_tested'),
  frameworkUnverifiedFixes: ({ framework }) => framework.unverifiedFixes,
  unmappedFindings: ({ framework }) => framework.unmappedFindings,
  controlId: ({ control }) => control.controlId,
  controlName: ({ control }) => control.name,
  status: ({ control }) => control.status,
  reason: ({ control }) => control.reason,
  findingsCount: ({ control }) => control.findingsCount,
  exceptionsCount: ({ control }) => control.exceptionsCount,
  unverifiedFixesCount: ({ control }) => control.unverifiedFixesCount,
  testedByScanId: ({ control }) => control.evidence?.scanId,
  testedAt: ({ control }) => control.evidence?.testedAt,
  testedCwes: ({ control }) => control.evidence?.testedCwes.join(' '),
  guidance: ({ control }) => control.guidance,
  findingId: ({ finding }) => finding?.id,
  title: ({ finding }) => finding?.title,
  severity: ({ finding }) => finding?.severity,
  userStatus: ({ finding }) => finding?.userStatus,
  location: ({ finding }) => finding?.location,
  seenByScanId: ({ finding }) => finding?.scanId,
  cweId: ({ finding }) => finding?.cweId,
  countsAs: ({ finding }) => finding?.countsAs,
  acceptedAs: ({ finding }) => finding?.acceptedAs,
  acceptedBy: ({ finding }) => finding?.acceptedBy,
  acceptedAt: ({ finding }) => finding?.acceptedAt,
  acceptedUntil: ({ finding }) => finding?.acceptedUntil,
  acceptanceNote: ({ finding }) => finding?.note,
  mappingSource: (row) =>
    sourcesOf(row)
      .map(({ title, kind }) => `${title} (${kind})`)
      .join('; '),
  mappingNote: (row) =>
    sourcesOf(row)
      .flatMap(({ note }) => note ?? [])
      .join(' '),
  missingTests: ({ control }) => control.missingTests.join('; '),
  frameworkFalsePositives: ({ framework }) => framework.setAside.falsePositives,
  frameworkManualRetests: ({ framework }) => framework.setAside.manualRetests,
  frameworkAcceptedRisks: ({ framework }) => framework.setAside.acceptedRisks,
  unmappedSetAside: ({ framework }) => setAsideInWords(framework.unmappedSetAside).join('; '),
  falsePositivesCount: ({ control }) => control.setAside.falsePositives,
  manualRetestsCount: ({ control }) => control.setAside.manualRetests,
  dismissedAs: ({ finding }) => finding?.dismissedAs,
  dismissedBy: ({ finding }) => finding?.dismissal && (finding.dismissal.by ?? 'an imported file'),
  dismissedAt: ({ finding }) => finding?.dismissal?.at,
  dismissalNote: ({ finding }) => finding?.dismissal?.note,
  retestedBy: ({ finding }) => finding?.manualRetest?.by,
  retestedAt: ({ finding }) => finding?.manualRetest?.at,
  retestNote: ({ finding }) => finding?.manualRetest?.note,
};

/** A row for each finding that a control lists, and one for each control that has none. */
export function toCsv(report: ComplianceReport): string {
  const rows = report.assessments.flatMap((framework) =>
    framework.controls.flatMap((control): Row[] => {
      const row = { report, framework, control };
      const findings = findingsOfControl(control);
      return findings.length > 0 ? findings.map((finding) => ({ ...row, finding })) : [row];
    }),
  );
  const cellsOf = (row: Row) => Object.values(COLUMNS).map((cellOf) => cellOf(row) ?? null);
  return toCsvHeader(Object.keys(COLUMNS)) + rows.map((row) => toCsvRow(cellsOf(row))).join('');
}

/** Who pairs the row's finding with its control; or, where it has none, any of the control's CWEs. */
function sourcesOf({ framework, control, finding }: Row) {
  const ids = finding ? [finding.sourceId] : control.mappings.map(({ sourceId }) => sourceId);
  return framework.sources.filter(({ id }) => ids.includes(id));
}
