import {
  type ControlAssessment,
  type ControlException,
  type FrameworkDetail,
  type FrameworkId,
  type LinkedFinding,
  MAX_LISTED_PER_CONTROL,
  type SetAside,
} from '@sortie/contracts';
import { isoOrNull } from '@sortie/service-kit';
import { sql } from 'kysely';
import { kysely, type Tx } from '../context.js';
import { FRAMEWORKS } from '../frameworks/catalogue.js';
import type { Control } from '../frameworks/framework.js';
import { toMappingSource } from '../frameworks/list-frameworks.js';
import { type CweMatch, groupByControl } from '../frameworks/match-cwe.js';
import type { AssessedPosture } from '../posture/read-posture.js';
import { resultsFor, toFrameworkOutcome } from '../posture/views.js';
import { groupOfOne, isException, isFailure, setAsideAs } from '../scoring/findings.js';

type MatchedFinding = Awaited<ReturnType<typeof readWorstOfEachCwe>>[number] & { match: CweMatch };

/** One framework, or all, with the findings behind each control. */
export async function readFrameworkDetails(
  tx: Tx,
  posture: AssessedPosture,
  frameworkId: FrameworkId | null,
) {
  const findings = await readWorstOfEachCwe(tx, posture.targetId);

  return resultsFor(posture, frameworkId).flatMap((result): FrameworkDetail | [] => {
    const framework = FRAMEWORKS.find(({ id }) => id === result.frameworkId);
    if (!framework) return [];
    const { version, publisher, scope, sources, controls } = framework;
    const findingsOf = groupByControl(framework, findings);
    return {
      ...toFrameworkOutcome(result),
      version,
      publisher,
      scope,
      sources: sources.map(toMappingSource),
      controls: controls.flatMap((control) => {
        const assessment = posture.controls[framework.id]?.find(({ controlId }) => controlId === control.id);
        return assessment ? toControlDetail(control, assessment, findingsOf(control)) : [];
      }),
    };
  });
}

/** Worst first. A control's worst findings are among the worst of its CWEs, so the rest need not be read. */
async function readWorstOfEachCwe(tx: Tx, targetId: string) {
  const rank = sql<bigint>`
    row_number() OVER (PARTITION BY cwe_id, user_status, is_shown_gone, manual_retest IS NULL ORDER BY severity, id)`;
  const ranked = kysely(tx)
    .selectFrom('findings')
    .selectAll()
    .select(rank.as('rank'))
    .where('targetId', '=', targetId)
    .where('cweId', 'is not', null)
    .$narrowType<{ cweId: string }>();
  const findings = await kysely(tx)
    .selectFrom(ranked.as('ranked'))
    .selectAll()
    .where('rank', '<=', BigInt(MAX_LISTED_PER_CONTROL))
    .orderBy('severity')
    .orderBy('id')
    .execute();
  return findings.map((finding) => ({ ...groupOfOne(finding), ...finding }));
}

function toControlDetail(control: Control, assessment: ControlAssessment, findings: MatchedFinding[]) {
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
  const { id, title, severity, userStatus, lastSeenScanId: scanId, cweId, location, match } = finding;
  const { listedCweId: countsAs, source } = match;
  return { id, title, severity, userStatus, scanId, cweId, location, countsAs, sourceId: source.id };
}

const toException = (finding: MatchedFinding): ControlException => ({
  ...toLinkedFinding(finding),
  acceptedAs: finding.dismissedAs,
  acceptedBy: finding.acceptedBy,
  acceptedAt: isoOrNull(finding.acceptedAt),
  acceptedUntil: isoOrNull(finding.acceptedUntil),
  note: finding.acceptanceNote,
});
