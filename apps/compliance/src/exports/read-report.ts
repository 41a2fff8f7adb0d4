import {
  type ComplianceReport,
  findingsOfControl,
  type FrameworkId,
  NOT_A_CERTIFICATION,
} from '@sortie/contracts';
import { anyOf } from '@sortie/service-kit';
import { kysely, type Tx } from '../context.js';
import { readFrameworkDetails } from '../controls/framework-details.js';
import type { AssessedPosture } from '../posture/read-posture.js';
import { resultsFor, toPosture } from '../posture/views.js';

/** What an export says, in any format. */
export async function readReport(
  tx: Tx,
  posture: AssessedPosture,
  frameworkId: FrameworkId | null,
  now: Date,
) {
  const assessments = await readFrameworkDetails(tx, posture, frameworkId);
  const cited = assessments
    .flatMap(({ controls }) => controls)
    .flatMap((control) => [control.evidence, ...control.requiredTests, ...findingsOfControl(control)])
    .flatMap((citing) => citing?.scanId ?? []);
  const scopes = await kysely(tx)
    .selectFrom('scanScopes')
    .select('scope')
    .where('id', '=', anyOf([...new Set([posture.basedOnScanId, ...cited])]))
    .orderBy('number', 'desc')
    .execute();
  return {
    exportedAt: now.toISOString(),
    notice: NOT_A_CERTIFICATION,
    posture: toPosture({ ...posture, frameworks: resultsFor(posture, frameworkId) }, now),
    assessments,
    scans: scopes.map(({ scope }) => scope),
  } satisfies ComplianceReport;
}
