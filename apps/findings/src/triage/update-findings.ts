import { routes, type Triage } from '@sortie/contracts';
import { groupBy } from '@sortie/domain';
import { anyOf, invalid, notFound } from '@sortie/service-kit';
import { sql } from 'kysely';
import { operation, type Tx } from '../context.js';
import { beginEditOfFinding } from '../ownership.js';
import { readFindingDetail } from '../queries/get-finding.js';
import { beginEdit } from '../store/edit.js';
import { eb, kysely } from '../store/sql.js';
import { applyTriage, targetFindingIdsOf } from './apply-triage.js';

export const updateFinding = operation(routes.findings.update, ({ input, caller }, context) =>
  context.db.$transaction(async (tx) => {
    const { targetId, id, ...triage } = input;
    const edit = await beginEditOfFinding(tx, context, caller, input);
    requireChange(triage);

    await applyTriage(edit, [id], triage);
    return { finding: await readFindingDetail(tx, { ...caller, targetId, id }, context.clock.now()) };
  }),
);

export const updateFindings = operation(routes.findings.updateMany, ({ input, caller }, context) =>
  context.db.$transaction(async (tx) => {
    const { findingIds, ...triage } = input;
    const { accountId } = caller;
    requireChange(triage);

    let updated = 0;
    const owned = await findOwned(tx, accountId, findingIds);
    for (const [targetId, groups] of groupBy(owned, (group) => group.targetId)) {
      const edit = await beginEdit(tx, context, { accountId, targetId }, caller.actor);
      const ids = new Set<string>();
      for (const { scanId, ids: given } of groups) {
        const scan = scanId && (await tx.scan.findUniqueOrThrow({ where: { id: scanId } }));
        for (const id of scan ? await targetFindingIdsOf(tx, scan, given) : given) ids.add(id);
      }
      updated += await applyTriage(edit, [...ids], triage);
    }
    return { updated };
  }),
);

function requireChange(triage: Triage): void {
  if (Object.keys(triage).length === 0)
    throw invalid('body', 'Send at least one of userStatus, note, acceptedUntil, dueAt and archived');
}

/**
 * Groups per-target and per-scan ids. The target's own findings have no `scanId`.
 * The targets come in one order, so that two requests cannot deadlock.
 */
async function findOwned(tx: Tx, accountId: string, ids: string[]) {
  const listed = sql<string[]>`array_agg(id)`.as('ids');
  const perScan = eb
    .selectFrom('scanFindings')
    .select(['targetId', 'scanId', listed])
    .where('id', '=', anyOf(ids))
    .where(sql`(SELECT account_id FROM scans WHERE id = scan_id)`, '=', accountId)
    .groupBy(['targetId', 'scanId']);
  const groups = await kysely(tx)
    .selectFrom('targetFindings')
    .select(['targetId', sql<string | null>`NULL::uuid`.as('scanId'), listed])
    .where((row) => row.and({ id: anyOf(ids), accountId }))
    .groupBy('targetId')
    .unionAll(perScan)
    .orderBy('targetId')
    .execute();

  const own = new Set(groups.flatMap((group) => group.ids));
  for (const [index, id] of ids.entries()) {
    if (!own.has(id)) throw notFound('finding', id, `findingIds.${index}`);
  }
  return groups;
}
