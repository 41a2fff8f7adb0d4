import { routes, type Triage } from '@sortie/contracts';
import { invalid, notFound } from '@sortie/service-kit';
import { operation, type Tx } from '../context.js';
import { lockTarget } from '../locks.js';
import { readFindingDetail } from '../reading/get-finding.js';
import { applyTriage } from './apply-triage.js';
import { targetFindingIdsOf } from './finding-ids.js';
import { lockTargetOfFinding } from './own-finding.js';

export const updateFinding = operation(routes.findings.update, ({ input, caller }, context) =>
  context.db.$transaction(async (tx) => {
    const { targetId, id, ...triage } = input;
    const { accountId } = caller;
    const target = await lockTargetOfFinding(tx, { accountId, targetId, id });
    requireChange(triage);

    await applyTriage(tx, context, target, { ids: [id], caller, triage });
    return { finding: await readFindingDetail(tx, { accountId, targetId, id }, context.clock.now()) };
  }),
);

export const updateFindings = operation(routes.findings.updateMany, ({ input, caller }, context) =>
  context.db.$transaction(async (tx) => {
    const { findingIds, ...triage } = input;
    const { accountId } = caller;
    requireChange(triage);

    let updated = 0;
    for (const { targetId, groups } of await findByTarget(tx, accountId, findingIds)) {
      const target = await lockTarget(tx, { accountId, targetId });
      const ids = new Set<string>();
      for (const { scanId, ids: given } of groups) {
        const scan = scanId && (await tx.scan.findUniqueOrThrow({ where: { id: scanId } }));
        for (const id of scan ? await targetFindingIdsOf(tx, scan, given) : given) ids.add(id);
      }
      updated += await applyTriage(tx, context, target, { ids: [...ids], caller, triage });
    }
    return { updated };
  }),
);

function requireChange(triage: Triage): void {
  if (Object.keys(triage).length === 0)
    throw invalid('body', 'Send at least one of userStatus, note, acceptedUntil, dueAt and archived');
}

interface IdsOfTarget {
  targetId: string;
  /** The target's own findings have no `scanId`. */
  groups: { scanId: string | null; ids: string[] }[];
}

/** Takes per-target and per-scan ids. The targets come in one order, so that two requests cannot deadlock. */
async function findByTarget(tx: Tx, accountId: string, ids: string[]): Promise<IdsOfTarget[]> {
  const targets = await tx.$queryRaw<IdsOfTarget[]>`
    SELECT target_id AS "targetId", json_agg(json_build_object('scanId', scan_id, 'ids', ids)) AS groups
    FROM (
      SELECT target_id, NULL::uuid AS scan_id, array_agg(id) AS ids FROM target_findings
      WHERE id = ANY (${ids}::uuid[]) AND account_id = ${accountId}::uuid GROUP BY target_id
      UNION ALL
      SELECT target_id, scan_id, array_agg(id) FROM scan_findings AS found
      WHERE id = ANY (${ids}::uuid[]) AND (SELECT account_id FROM scans WHERE id = found.scan_id) = ${accountId}::uuid
      GROUP BY target_id, scan_id
    ) AS grouped
    GROUP BY target_id ORDER BY target_id`;

  const own = new Set(targets.flatMap(({ groups }) => groups.flatMap((group) => group.ids)));
  for (const [index, id] of ids.entries()) {
    if (!own.has(id)) throw notFound('finding', id, `findingIds.${index}`);
  }
  return targets;
}
