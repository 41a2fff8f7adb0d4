import { internal, type SettledScan } from '@sortie/contracts';
import { type NotNull, sql } from 'kysely';
import { operation } from '../context.js';
import { kysely, named } from '../store/sql.js';
import { LAST_CHANGE_ID, lastScanNumber } from './record-cursor.js';

export const listTargetHeads = operation(internal.listTargetHeads, async ({ input }, { db }) => {
  const { accountId, targetId, afterTargetId, limit } = input;
  const scanNumber = lastScanNumber(sql.ref('targets.id'));
  const targets = kysely(db)
    .selectFrom('targets')
    .select([
      'id as targetId',
      'accountId',
      'version',
      ...named({ scanNumber, lastChangeId: LAST_CHANGE_ID }),
    ])
    .where(scanNumber, '>', 0)
    .where((eb) => eb.and({ accountId, id: targetId }))
    .orderBy('id')
    .limit(limit);
  const heads = await (afterTargetId ? targets.where('id', '>', afterTargetId) : targets).execute();
  return heads.map((head) => ({ ...head, lastChangeId: Number(head.lastChangeId) }));
});

const CHECKS = sql<SettledScan['checks']>`(
  SELECT coalesce(json_agg(checks ORDER BY tool, "ruleId", "cweId"), '[]') FROM (
    SELECT DISTINCT tool, "ruleId", "cweId"
    FROM coverage, jsonb_to_recordset(rules) AS rule ("ruleId" text, "cweId" text)
    WHERE scan_id = scans.id AND cardinality(urls) > 0
  ) AS checks
)`;

export const readSettledScan = operation(internal.readSettledScan, async ({ input }, { db }) => {
  const { targetId, scanNumber } = input;
  const { lastChangeId, settledAt, ...scan } = await kysely(db)
    .selectFrom('scans')
    .select(['id', 'lastChangeId', 'targetVersion as version', 'outcome', 'settledAt'])
    .select(named({ importedTools: sql<string[]>`coalesce(tools, '{}')`, checks: CHECKS }))
    .where((eb) => eb.and({ targetId, number: scanNumber }))
    .$narrowType<{ outcome: NotNull; settledAt: NotNull }>()
    .executeTakeFirstOrThrow();
  return { ...scan, scanNumber, lastChangeId: Number(lastChangeId), settledAt: settledAt.toISOString() };
});
