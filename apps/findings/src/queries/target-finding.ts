import { sql } from 'kysely';
import { jsonBuildObject } from 'kysely/helpers/postgres';
import { riskOf } from '../advisories/risk.js';
import { type Appearance, type Finding, locationsOf, manualRetestOf, matchedOn } from '../store/select.js';
import { columnsOf, eb, iso, jsonList } from '../store/sql.js';
import { isOverdue } from '../store/status.js';

function appearancesOf({ targetId, fingerprint }: Finding) {
  const { scanId, severity, createdAt } = columnsOf('scanFindings');
  return eb
    .selectFrom('scanFindings')
    .select(jsonList({ scanId, severity, detectedAt: iso(createdAt) }, [createdAt, scanId]).as('list'))
    .where('targetId', '=', targetId)
    .where('fingerprint', '=', fingerprint)
    .where(sql<boolean>`(SELECT settled_at IS NOT NULL AND NOT preview FROM scans WHERE id = ${scanId})`)
    .$asScalar();
}

/** What the API can show of a target's finding. Its wording is its latest appearance's. */
export const targetFindingFields = (finding: Finding, latest: Appearance, now: Date) => ({
  ...latest,
  ...finding,
  ...riskOf(finding),
  affectedEndpoint: latest.affectedUrl,
  cwe: latest.cweId,
  locations: locationsOf(finding, latest),
  matchedOn: matchedOn(latest),
  lifecycle: jsonBuildObject({
    targetId: finding.targetId,
    fingerprint: finding.fingerprint,
    firstSeenScanId: finding.firstSeenScanId,
    lastSeenScanId: finding.lastSeenScanId,
    appearanceCount: finding.appearanceCount,
    firstSeenAt: iso(finding.firstSeenAt),
    lastSeenAt: iso(finding.lastSeenAt),
    presence: finding.presence,
    verifiedAt: iso(finding.verifiedAt),
    manualRetest: eb.case().when(finding.userStatus, '=', 'fixed').then(manualRetestOf(finding.id)).end(),
    dueAt: iso(finding.dueAt),
    isOverdue: isOverdue(finding, now),
    acceptedUntil: iso(finding.acceptedUntil),
    needsReview: finding.needsReview,
    doneAt: iso(finding.doneAt),
    archivedAt: iso(finding.archivedAt),
    isArchived: sql<boolean>`${finding.archivedAt} IS NOT NULL`,
    appearances: appearancesOf(finding),
  }),
});
