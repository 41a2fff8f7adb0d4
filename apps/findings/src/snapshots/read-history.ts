import { internal } from '@sortie/contracts';
import { type NotNull, sql } from 'kysely';
import { operation } from '../context.js';
import { kysely } from '../store/sql.js';
import { LAST_CHANGE_ID } from './record-cursor.js';

export const listTargetHeads = operation(internal.listTargetHeads, async ({ input }, { db }) => {
  const { accountId, targetId, afterTargetId, limit } = input;
  const targets = kysely(db)
    .selectFrom('targets')
    .innerJoinLateral(
      (eb) =>
        eb
          .selectFrom('scans')
          .select((eb) => eb.fn.max('number').$notNull().as('scanNumber'))
          .whereRef('targetId', '=', 'targets.id')
          .as('latest'),
      (join) => join.on('scanNumber', 'is not', null),
    )
    .select(['id as targetId', 'accountId', 'version', 'scanNumber', LAST_CHANGE_ID.as('lastChangeId')])
    .where((eb) => eb.and({ accountId, id: targetId }))
    .orderBy('id')
    .limit(limit);
  const heads = await (afterTargetId ? targets.where('id', '>', afterTargetId) : targets).execute();
  return heads.map((head) => ({ ...head, lastChangeId: Number(head.lastChangeId) }));
});

export const readSettledScan = operation(internal.readSettledScan, async ({ input }, context) => {
  const { targetId, scanNumber } = input;
  const db = kysely(context.db);
  const { lastChangeId, settledAt, ...scan } = await db
    .selectFrom('scans')
    .select(['id', 'lastChangeId', 'targetVersion as version', 'outcome', 'settledAt'])
    .select(sql<string[]>`coalesce(tools, '{}')`.as('importedTools'))
    .where((eb) => eb.and({ targetId, number: scanNumber }))
    .$narrowType<{ outcome: NotNull; settledAt: NotNull }>()
    .executeTakeFirstOrThrow();
  const checks = await db
    .selectFrom('coverage')
    .crossJoinLateral(
      sql<{
        ruleId: string;
        cweId: string | null;
      }>`ROWS FROM (jsonb_to_recordset(rules) AS ("ruleId" text, "cweId" text))`.as<'rule'>(
        sql`rule (rule_id, cwe_id)`,
      ),
    )
    .select(['tool', 'ruleId', 'cweId'])
    .distinct()
    .where('scanId', '=', scan.id)
    .where((eb) => eb(eb.fn<number>('cardinality', ['urls']), '>', 0))
    .orderBy('tool')
    .orderBy('ruleId')
    .orderBy('cweId')
    .execute();
  return {
    ...scan,
    scanNumber,
    checks,
    lastChangeId: Number(lastChangeId),
    settledAt: settledAt.toISOString(),
  };
});
