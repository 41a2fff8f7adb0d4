import {
  type ComplianceReport,
  type ControlDetail,
  findingsOfControl,
  type FrameworkId,
  NOT_A_CERTIFICATION,
} from '@sortie/contracts';
import type { Tx } from '../context.js';
import { readFrameworkDetails } from '../controls/framework-details.js';
import { readScanScopes } from '../projection/scan-scopes.js';
import type { AssessedPosture } from '../posture/read-posture.js';
import { resultsFor, toPosture } from '../posture/views.js';

/** What an export says, in any format. */
export async function readReport(
  tx: Tx,
  posture: AssessedPosture,
  { frameworkId, domain, now }: { frameworkId: FrameworkId | null; domain: string; now: Date },
): Promise<ComplianceReport> {
  const assessments = await readFrameworkDetails(tx, posture, frameworkId);
  const cited = assessments.flatMap(({ controls }) => controls.flatMap(scanIdsOf));
  return {
    exportedAt: now.toISOString(),
    notice: NOT_A_CERTIFICATION,
    posture: toPosture({ ...posture, frameworks: resultsFor(posture, frameworkId) }, domain, now),
    assessments,
    scans: await readScanScopes(tx, [...new Set([posture.basedOnScanId, ...cited])]),
  };
}

const scanIdsOf = (control: ControlDetail): string[] =>
  [control.evidence, ...control.requiredTests, ...findingsOfControl(control)].flatMap(
    (citing) => citing?.scanId ?? [],
  );
