import { IMPORT_ENGINE } from '@sortie/contracts';
import { type Expression, sql, type SqlBool } from 'kysely';
import { insertTargetFindings } from '../store/insert.js';
import type { Appearance, Finding, MaybeFinding } from '../store/select.js';
import { allOf, anyIn, columnsOf, eb, kysely, takeWhen, unionOf } from '../store/sql.js';
import { outgrowsDismissal } from '../store/status.js';
import type { Settling } from './settling.js';

/** Since when it counts as fixed: by a scan's evidence, or else by its status. Null with neither. */
const fixedAt = ({ verifiedAt, userStatus, doneAt }: MaybeFinding) =>
  sql<Date | null>`coalesce(${verifiedAt}, CASE WHEN ${userStatus} = 'fixed' THEN ${doneAt} END)`;

/**
 * Whether a sighting undoes a fix. A scan that began before a fix says nothing of it, unless it shows the finding
 * worse than it was when somebody called it fixed. An old file never does.
 */
export const undoesFix = (
  finding: MaybeFinding,
  { severity, createdAt }: Pick<Appearance, 'severity' | 'createdAt'>,
  { evidence, file }: Settling,
) => sql<boolean>`(
  ${fixedAt(finding)} <= ${evidence.beganAt} OR (
    ${finding.userStatus} = 'fixed' AND ${finding.verifiedAt} IS NULL AND ${!file?.firstImportedAt}
    AND ${severity} < ${finding.severity} AND ${createdAt} >= ${finding.lastSeenAt}
  )
)`;

const stored = columnsOf('targetFindings');
const incoming = columnsOf('targetFindings', 'excluded');

/** False for what a file lists as fixed. */
const IS_SIGHTING = eb(incoming.presence, '=', 'present');
const IS_FIRST_APPEARANCE = eb(stored.appearanceCount, '=', 0);

const take = <Name extends keyof Finding>(names: Name[], condition: Expression<SqlBool>) =>
  takeWhen(eb.or([IS_FIRST_APPEARANCE, condition]), names, { stored, incoming });

/** Makes the target's findings that a scan is the first to see, and updates the others. */
export async function addAppearances(settling: Settling): Promise<void> {
  const { tx, scan } = settling;
  const added = insertTargetFindings(tx, scan)
    .onConflict((on) => on.columns(['targetId', 'fingerprint']).doUpdateSet(afterAppearance(settling)))
    .returning(['fingerprint', 'lastSeenScanId']);

  await kysely(tx)
    .with('added', () => added)
    .updateTable('scanFindings')
    .set({ isOutdated: true })
    .where((row) => row.and({ targetId: scan.targetId, scanId: scan.id }))
    .where(
      'fingerprint',
      '=',
      anyIn(sql`(SELECT fingerprint FROM added WHERE last_seen_scan_id <> ${scan.id})`),
    )
    .execute();
}

/** Scans may settle out of order, so first and last go by when each saw the finding. */
function afterAppearance(settling: Settling) {
  const { file, evidence, mayChangeStatus } = settling;
  const isLatest = isLatestSighting(settling);
  const isBack = undoesFix(stored, { severity: incoming.severity, createdAt: incoming.lastSeenAt }, settling);
  const isPresent = sql<boolean>`${IS_SIGHTING} AND (${fixedAt(stored)} IS NULL OR ${isBack})`;
  const needsReview = sql<boolean>`(${IS_SIGHTING} AND ${mayChangeStatus} AND ${outgrowsDismissal(stored, incoming)})`;
  // A members' page may answer 404 without a login, so a finding keeps its login until it is seen everywhere without
  // one. A scan that was cut short may not have got as far as naming its login.
  const knowsLogin = sql<boolean>`(${incoming.login} IS NOT NULL OR ${stored.login} IS NULL OR (
    ${evidence.outcome === 'completed'}
    AND ${stored.locations} <@ (SELECT locations FROM scan_findings WHERE id = ${incoming.latestAppearanceId})
  ))`;

  return {
    appearanceCount: eb(stored.appearanceCount, '+', 1),
    version: eb(stored.version, '+', 1),
    ...take(['firstSeenScanId', 'firstSeenAt'], eb(incoming.firstSeenAt, '<', stored.firstSeenAt)),
    ...take(['latestAppearanceId', 'severity', 'vulnerabilityIds', 'lastSeenScanId', 'lastSeenAt'], isLatest),
    // A file has no engine or login, and must not take a finding from the engine that can retest it.
    ...(!file && { ...take(['engine'], isLatest), ...take(['login'], allOf(isLatest, knowsLogin)) }),
    presence: sql<never>`CASE
      WHEN ${isPresent} THEN 'present'
      WHEN NOT ${IS_SIGHTING} AND ${mayChangeStatus} AND ${stored.engine} = ${IMPORT_ENGINE} AND ${stored.presence} = 'present'
        THEN 'not_retested'
      ELSE ${stored.presence}
    END`,
    categories: sql<never>`CASE
      WHEN NOT ${IS_SIGHTING} OR ${incoming.categories} = '{}' THEN ${stored.categories}
      WHEN ${stored.presence} = 'present' THEN ${unionOf(stored.categories, incoming.categories)}
      ELSE ${incoming.categories}
    END`,
    verifiedAt: eb.case().when(isPresent).then(null).else(stored.verifiedAt).end(),
    needsReview: sql<boolean>`${stored.needsReview} OR ${needsReview}`,
    archivedAt: sql<Date | null>`CASE WHEN ${needsReview} AND NOT ${stored.needsReview} THEN NULL ELSE ${stored.archivedAt} END`,
    dueAt: sql<Date | null>`CASE
      WHEN ${IS_FIRST_APPEARANCE} THEN ${incoming.dueAt}
      WHEN ${isLatest} AND ${stored.doneAt} IS NULL AND ${incoming.severity} < ${stored.severity}
        THEN least(${stored.dueAt}, ${incoming.dueAt})
      ELSE ${stored.dueAt}
    END`,
  };
}

/** Whether the finding takes this scan's wording and severity. */
function isLatestSighting({ scan, file }: Settling) {
  const isNoMilder = eb(incoming.severity, '<=', stored.severity);
  const sameFile = eb
    .selectFrom('scans')
    .select('id')
    .where('targetId', '=', scan.targetId)
    .where('fileHash', '=', scan.fileHash);
  return allOf(
    IS_SIGHTING,
    eb(incoming.lastSeenAt, '>=', stored.lastSeenAt),
    // A file that was imported before is older than whatever else has seen the finding since.
    file?.firstImportedAt && eb(stored.lastSeenScanId, 'in', sameFile),
    // Lowering a runner's finding below the gate would do what dismissing it does.
    file && !file.mayTriage && eb.or([eb(stored.engine, '=', IMPORT_ENGINE), isNoMilder]),
  );
}
