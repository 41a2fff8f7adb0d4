import { events, type FindingBrief } from '@sortie/contracts';
import { anyOf } from '@sortie/service-kit';
import { type Expression, sql } from 'kysely';
import { jsonBuildObject } from 'kysely/helpers/postgres';
import type { FindingChangeKind } from '../generated/client.js';
import type { Settling } from '../lifecycle/settling.js';
import type { Edit } from '../store/edit.js';
import { idFor } from '../store/insert.js';
import {
  type Appearance,
  briefOf,
  type Finding,
  FINDINGS,
  judgedIn,
  withFinding,
  withLatestAppearance,
} from '../store/select.js';
import { columnsOf, eb, kysely, named, type Row } from '../store/sql.js';
import { isOpenStatus } from '../store/status.js';
import { announceChanges, type ChangedRow, insertChanges } from './record-changes.js';

/** A tracker gives the day of a discovery, in its own time zone, so today's may seem well over a day old. */
const BACKLOG_AGE_HOURS = 48;

type Alert = ChangedRow & Pick<Row<'scanFindings'>, 'title' | 'scanId'> & FindingBrief;

const alertOf = (
  { id, latestAppearanceId, version, severity, userStatus }: Finding,
  appearance: Appearance,
) => {
  const { title, scanId } = appearance;
  return named({
    id,
    latestAppearanceId,
    version,
    severity,
    userStatus,
    title,
    scanId,
    ...briefOf(appearance),
  });
};

/**
 * Tells of what a scan found that is new, back or worse, once its sightings and its file's triage are applied.
 * What is closed stays quiet, unless it has outgrown its dismissal. So does another tracker's backlog, which that
 * tracker has told of. `worseIds` were seen at a higher severity than they had.
 */
export function announceSightings(settling: Settling, worseIds: string[]): Promise<void> {
  const change = sql<FindingChangeKind>`replace(change::text, 'still_present', 'risen')::finding_change_kind`;
  const hasRisen = sql`change = 'still_present' AND appearance_id = ${anyOf(worseIds)}`;
  const news = judgedIn(settling.scan.id)
    .select(change.as('change'))
    .where(sql<boolean>`(change IN ('new', 'regressed') OR (${hasRisen}))`);
  const { query, finding, appearance } = withFinding(settling.tx, news);
  const isBacklog = sql<boolean>`(change = 'new' AND ${appearance.fileHistory} IS NOT NULL
    AND ${finding.firstSeenAt} < ${appearance.createdAt} - make_interval(hours => ${BACKLOG_AGE_HOURS}))`;
  const alerts = query
    // Every appearance has its finding by now.
    .select(['change', ...alertOf(finding as Finding, appearance)])
    .where(sql<boolean>`(${finding.doneAt} IS NULL OR ${finding.needsReview})`)
    .where(eb.not(isBacklog))
    .where(sql<boolean>`(change <> 'risen' OR ${finding.latestAppearanceId} = ${appearance.id})`)
    .orderBy(sql`${finding.severity}, ${appearance.position}`);
  return announce(settling, alerts);
}

/**
 * Tells what was kept quiet while these findings were closed: that one is new, if it was closed by the time that its
 * first scan settled, or that it has risen to high or critical since. Call it once they are open again.
 */
export async function announceReopened(edit: Edit, ids: string[]): Promise<void> {
  const { tx, target } = edit;
  if (ids.length === 0) return;
  const reopened = FINDINGS.where('id', '=', anyOf(ids)).where('appearanceCount', '>', 0);
  const { query, finding, appearance } = withLatestAppearance(tx, reopened);
  const closing = columnsOf('statusChanges');
  const change = sql<FindingChangeKind>`CASE
    WHEN ${closing.id} <= (SELECT last_change_id FROM scans WHERE id = ${finding.firstSeenScanId}) THEN 'new'
    WHEN ${finding.severity} < ${closing.triagedSeverity} AND ${finding.severity} <= 'high' THEN 'risen'
  END::finding_change_kind`;
  const untold = eb
    .selectFrom('statusChanges')
    .select(change.as('change'))
    .where('findingId', '=', finding.id)
    .where(eb.and([isOpenStatus(closing.fromStatus), eb.not(isOpenStatus(closing.toStatus))]))
    .orderBy('id', 'desc')
    .limit(1);
  const told = eb
    .selectFrom('findingChanges')
    .select('change')
    .where((row) => row.and({ targetId: target.id, targetVersion: target.version, findingId: finding.id }));
  const alerts = query
    .innerJoinLateral(untold.as('untold'), (join) => join.on('change', 'is not', null))
    .select(['change', ...alertOf(finding, appearance)])
    .where(told.$asScalar(), '=', 'reopened')
    .orderBy(sql`${finding.severity}, ${appearance.position}`);
  await announce(edit, alerts);
}

/** Adds the alerts to the target's feed, and publishes their events. */
async function announce(edit: Edit, alerts: Expression<Alert>) {
  const { tx, context, target } = edit;
  const eventsOf = ({ type }: { type: string }) =>
    eb.selectFrom(sql<Alert>`alerts`.as('alert')).select((row) => {
      const data = jsonBuildObject({
        findingId: row.ref('id'),
        targetId: sql`${target.id}::text`,
        scanId: row.ref('scanId'),
        version: row.ref('version'),
        severity: row.ref('severity'),
        title: row.ref('title'),
        tool: row.ref('tool'),
        vulnerabilityIds: row.ref('vulnerabilityIds'),
        vulnerabilityIdCount: row.ref('vulnerabilityIdCount'),
        component: row.ref('component'),
        affectedVersions: row.ref('affectedVersions'),
        affectedVersionCount: row.ref('affectedVersionCount'),
        change: row.ref('change'),
      });
      return named({ id: idFor(eb.val(context.clock.now())), type: sql<string>`${type}::text`, data });
    });
  const selected = eventsOf(events.findingNew)
    .where('change', '<>', 'risen')
    .unionAll(eventsOf(events.findingCritical).where('severity', '=', 'critical'))
    .unionAll(eventsOf(events.findingHigh).where('severity', '=', 'high'));

  const queries = kysely(tx)
    .with('alerts', () => alerts)
    .with('recorded', () => insertChanges(edit, sql<Alert>`alerts`))
    .with('selected', () => selected);
  const types = [events.findingNew, events.findingCritical, events.findingHigh];
  if ((await context.outbox.addSelected(queries, target.accountId, types)) > 0) await announceChanges(edit);
}
