import { type DueDays, routes } from '@sortie/contracts';
import { SEVERITIES, type Severity } from '@sortie/domain';
import { asJson } from '@sortie/service-kit';
import { type Expression, sql } from 'kysely';
import { operation, type Tx } from '../context.js';

const DEFAULT_DUE_DAYS: DueDays = { critical: 7, high: 30, medium: 90, low: 180, info: null };

export async function dueDaysOf(tx: Tx, accountId: string): Promise<DueDays> {
  const rows = await tx.dueDays.findMany({ where: { accountId } });
  return { ...DEFAULT_DUE_DAYS, ...Object.fromEntries(rows.map(({ severity, days }) => [severity, days])) };
}

/** When a finding of this severity is due, if it opens at that time. */
export const dueAfter = (openedAt: Expression<Date>, severity: Expression<Severity>, dueDays: DueDays) =>
  sql<Date | null>`${openedAt}::timestamptz + make_interval(days => (${asJson(dueDays)} ->> ${severity}::text)::int)`;

export const getSettings = operation(routes.findings.getSettings, async ({ caller }, { db }) => ({
  dueDays: await dueDaysOf(db, caller.accountId),
}));

export const updateSettings = operation(
  routes.findings.updateSettings,
  ({ input, caller: { accountId } }, { db }) =>
    db.$transaction(async (tx) => {
      for (const severity of SEVERITIES) {
        const days = input.dueDays[severity];
        if (days === undefined) continue;
        await tx.dueDays.upsert({
          where: { accountId_severity: { accountId, severity } },
          create: { accountId, severity, days },
          update: { days },
        });
      }
      return { dueDays: await dueDaysOf(tx, accountId) };
    }),
);
