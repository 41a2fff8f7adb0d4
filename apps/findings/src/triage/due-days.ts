import { type DueDays, routes } from '@sortie/contracts';
import { SEVERITIES, type Severity } from '@sortie/domain';
import { asJson } from '@sortie/service-kit';
import { type Expression, sql } from 'kysely';
import { operation, type Tx } from '../context.js';
import { kysely } from '../store/sql.js';

const DEFAULT_DUE_DAYS: DueDays = { critical: 7, high: 30, medium: 90, low: 180, info: null };

const dueDaysOf = (accountId: string) => sql<DueDays>`(
  SELECT ${asJson(DEFAULT_DUE_DAYS)} || coalesce(jsonb_object_agg(severity, days), '{}')
  FROM due_days WHERE account_id = ${accountId}
)`;

/** When an account's finding of this severity is due, if it opens at that time. */
export const dueAfter = (openedAt: Expression<Date>, severity: Expression<Severity>, accountId: string) =>
  sql<Date | null>`${openedAt}::timestamptz + make_interval(days => (${dueDaysOf(accountId)} ->> ${severity}::text)::int)`;

async function readSettings(tx: Tx, accountId: string) {
  const rows = await tx.dueDays.findMany({ where: { accountId } });
  return {
    dueDays: { ...DEFAULT_DUE_DAYS, ...Object.fromEntries(rows.map((row) => [row.severity, row.days])) },
  };
}

export const getSettings = operation(routes.findings.getSettings, ({ caller }, { db }) =>
  readSettings(db, caller.accountId),
);

export const updateSettings = operation(routes.findings.updateSettings, async ({ input, caller }, { db }) => {
  const { accountId } = caller;
  const rows = SEVERITIES.map((severity) => ({ accountId, severity, days: input.dueDays[severity] }));
  const given = rows.filter(({ days }) => days !== undefined);
  const upsert = kysely(db)
    .insertInto('dueDays')
    .onConflict((on) => on.columns(['accountId', 'severity']).doUpdateSet({ days: sql`excluded.days` }));
  if (given.length > 0) await upsert.values(given).execute();
  return readSettings(db, accountId);
});
