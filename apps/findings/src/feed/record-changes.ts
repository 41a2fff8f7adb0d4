import { events, type FindingChange } from '@sortie/contracts';
import { addSeconds, DAY, rowsAs } from '@sortie/service-kit';
import { type Expression, sql } from 'kysely';
import type { Context } from '../context.js';
import type { Edit } from '../store/edit.js';
import { findingById } from '../store/select.js';
import { eb, insertFrom, type Row } from '../store/sql.js';

/** As long as a delivery's log: news that the notifier has not fetched by then is no news. */
const KEEP_SECONDS = 30 * DAY;

export interface Change {
  findingId: string;
  change: FindingChange;
}

/**
 * Adds to the target's feed of changes, with each finding as it is now. Within a transaction a finding has one entry,
 * and the last change wins: `regressed` over `reopened`, and `verified_fixed` over `closed`.
 */
export async function recordChanges(edit: Edit, changes: Change[]): Promise<void> {
  if (changes.length === 0) return;
  const changed = eb
    .selectFrom(rowsAs('given', changes, { findingId: 'uuid', change: 'finding_change_kind' }))
    .crossJoinLateral((row) => findingById(row.ref('findingId')).as('finding'))
    .selectAll();
  await insertChanges(edit, changed).execute();
  await announceChanges(edit);
}

type Recorded = 'id' | 'latestAppearanceId' | 'version' | 'severity' | 'userStatus';
export type ChangedRow = Pick<Row<'targetFindings'>, Recorded> & Pick<Change, 'change'>;

const ENTRY_KEY = ['targetId', 'targetVersion', 'findingId'] as const;

const insertEntries = ({ tx, context, target, actor }: Edit, changed: Expression<ChangedRow>) =>
  insertFrom(tx, 'findingChanges', eb.selectFrom(sql<ChangedRow>`${changed}`.as('changed')), (row) => ({
    targetId: target.id,
    targetVersion: target.version,
    findingId: row.ref('id'),
    change: row.ref('change'),
    hasEnteredKev: sql<boolean>`${row.ref('change')} = 'known_exploited'`,
    scanId: actor.type === 'scan' ? actor.id : null,
    appearanceId: row.ref('latestAppearanceId'),
    version: row.ref('version'),
    severity: row.ref('severity'),
    userStatus: row.ref('userStatus'),
    createdAt: context.clock.now(),
  }));

/** The statement alone. */
export const insertChanges = (edit: Edit, changed: Expression<ChangedRow>) =>
  insertEntries(edit, changed).onConflict((on) =>
    on.columns(ENTRY_KEY).doUpdateSet((row) => ({
      change: row.ref('excluded.change'),
      version: row.ref('excluded.version'),
      userStatus: row.ref('excluded.userStatus'),
    })),
  );

/** The statement for findings that have entered KEV. One that is also new, back or worse stays so, to be told of once. */
export function insertKevChanges(edit: Edit, findings: Expression<Omit<ChangedRow, 'change'>>) {
  const changed = sql<ChangedRow>`(SELECT *, 'known_exploited'::finding_change_kind AS change FROM ${findings})`;
  return insertEntries(edit, changed).onConflict((on) =>
    on.columns(ENTRY_KEY).doUpdateSet((row) => ({
      change: sql`CASE WHEN finding_changes.change = 'reopened' THEN excluded.change ELSE finding_changes.change END`,
      hasEnteredKev: true,
      version: row.ref('excluded.version'),
    })),
  );
}

export const announceChanges = ({ tx, context, target }: Edit): Promise<void> =>
  context.outbox.add(tx, target.accountId, events.findingsChanged, [{ targetId: target.id }]);

export async function pruneChanges({ db, clock }: Context): Promise<void> {
  await db.findingChange.deleteMany({ where: { createdAt: { lt: addSeconds(clock.now(), -KEEP_SECONDS) } } });
}
