import { type DueDays, routes } from '@sortie/contracts';
import { SEVERITIES } from '@sortie/domain';
import { operation, type Tx } from '../context.js';
import { Prisma } from '../generated/client.js';

const DEFAULT_DUE_DAYS: DueDays = { critical: 7, high: 30, medium: 90, low: 180, info: null };

export async function dueDaysOf(tx: Tx, accountId: string): Promise<DueDays> {
  const rows = await tx.dueDays.findMany({ where: { accountId } });
  return { ...DEFAULT_DUE_DAYS, ...Object.fromEntries(rows.map(({ severity, days }) => [severity, days])) };
}

/** When a row's `severity` is due, if it opens at that time. */
export const dueAfter = (openedAt: Prisma.Sql, dueDays: DueDays): Prisma.Sql =>
  Prisma.sql`${openedAt} + make_interval(days => (${JSON.stringify(dueDays)}::text::jsonb ->> severity::text)::int)`;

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
