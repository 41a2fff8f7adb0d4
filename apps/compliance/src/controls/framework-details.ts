import {
  type ControlAssessment,
  type ControlDetail,
  type ControlException,
  type Decision,
  type FrameworkDetail,
  type FrameworkId,
  type LinkedFinding,
  MAX_LISTED_PER_CONTROL,
  type SetAside,
} from '@sortie/contracts';
import { isoOrNull } from '@sortie/service-kit';
import type { Tx } from '../context.js';
import { SCORED_COLUMNS } from '../projection/copy-findings.js';
import { FRAMEWORKS } from '../frameworks/catalogue.js';
import type { Control } from '../frameworks/framework.js';
import { toMappingSource } from '../frameworks/list-frameworks.js';
import { type CweMatch, groupByControl } from '../frameworks/match-cwe.js';
import type { AssessedPosture } from '../posture/read-posture.js';
import { resultsFor, toFrameworkOutcome } from '../posture/views.js';
import { isException, isFailure, type ScoredFinding, setAsideAs } from '../scoring/findings.js';

type ListedFinding = Omit<LinkedFinding, 'countsAs' | 'sourceId'> &
  ScoredFinding & {
    dismissal: Decision | null;
    acceptedBy: string | null;
    acceptedAt: Date | null;
    acceptedUntil: Date | null;
    note: string | null;
  };
type MatchedFinding = ListedFinding & { match: CweMatch };

/** One framework, or all, with the findings behind each control. */
export async function readFrameworkDetails(
  tx: Tx,
  posture: AssessedPosture,
  frameworkId: FrameworkId | null,
): Promise<FrameworkDetail[]> {
  const findings = await readWorstOfEachCwe(tx, posture.targetId);

  return resultsFor(posture, frameworkId).flatMap((result) => {
    const framework = FRAMEWORKS.find(({ id }) => id === result.frameworkId);
    if (!framework) return [];
    const { version, publisher, scope, sources, controls } = framework;
    const assessments = new Map(
      posture.controls[framework.id]?.map((control) => [control.controlId, control]),
    );
    const findingsOf = groupByControl(framework, findings);
    return {
      ...toFrameworkOutcome(result),
      version,
      publisher,
      scope,
      sources: sources.map(toMappingSource),
      controls: controls.flatMap((control) => {
        const assessment = assessments.get(control.id);
        return assessment ? toControlDetail(control, assessment, findingsOf(control)) : [];
      }),
    };
  });
}

/** Worst first. A control's worst findings are among the worst of its CWEs, so the rest need not be read. */
const readWorstOfEachCwe = (tx: Tx, targetId: string) => tx.$queryRaw<ListedFinding[]>`
  SELECT
    ${SCORED_COLUMNS}, title, location, last_seen_scan_id AS "scanId", dismissal, accepted_by AS "acceptedBy",
    accepted_at AS "acceptedAt", accepted_until AS "acceptedUntil", acceptance_note AS note
  FROM (
    SELECT *, row_number() OVER (
      PARTITION BY cwe_id, user_status, is_shown_gone, manual_retest IS NULL ORDER BY severity, id
    ) AS place
    FROM findings WHERE target_id = ${targetId}::uuid AND cwe_id IS NOT NULL
  ) AS ranked
  WHERE place <= ${MAX_LISTED_PER_CONTROL} ORDER BY ranked.severity, id`;

function toControlDetail(
  control: Control,
  assessment: ControlAssessment,
  findings: MatchedFinding[],
): ControlDetail {
  const listed = (isWanted: typeof isFailure) => findings.filter(isWanted).slice(0, MAX_LISTED_PER_CONTROL);
  const setAside = (kind: keyof SetAside) => listed((finding) => setAsideAs(finding) === kind);
  return {
    ...assessment,
    description: control.description,
    guidance: control.guidance ?? null,
    mappings: Object.entries(control.cwes).map(([sourceId, cwes]) => ({
      sourceId,
      cweIds: cwes.map((cwe) => `CWE-${cwe}`),
    })),
    findings: listed(isFailure).map(toLinkedFinding),
    exceptions: listed(isException).map(toException),
    unverifiedFixes: setAside('unverifiedFixes').map(toLinkedFinding),
    falsePositives: setAside('falsePositives').map((finding) => ({
      ...toLinkedFinding(finding),
      dismissedAs: finding.dismissedAs,
      dismissal: finding.dismissal,
    })),
    manualRetests: setAside('manualRetests').flatMap((finding) =>
      finding.manualRetest ? { ...toLinkedFinding(finding), manualRetest: finding.manualRetest } : [],
    ),
  };
}

function toLinkedFinding(finding: MatchedFinding): LinkedFinding {
  const { id, title, severity, userStatus, scanId, cweId, location, match } = finding;
  return {
    id,
    title,
    severity,
    userStatus,
    scanId,
    cweId,
    location,
    countsAs: match.listedCweId,
    sourceId: match.source.id,
  };
}

const toException = (finding: MatchedFinding): ControlException => ({
  ...toLinkedFinding(finding),
  acceptedAs: finding.dismissedAs,
  acceptedBy: finding.acceptedBy,
  acceptedAt: isoOrNull(finding.acceptedAt),
  acceptedUntil: isoOrNull(finding.acceptedUntil),
  note: finding.note,
});
