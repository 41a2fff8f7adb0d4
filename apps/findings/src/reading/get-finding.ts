import { routes, type TargetFindingDetail } from '@sortie/contracts';
import { notFound } from '@sortie/service-kit';
import { operation, type Tx } from '../context.js';
import { Prisma, type TargetFinding } from '../generated/client.js';
import { iso, JOIN_LATEST, WRITE_UP } from './fragments.js';
import { targetFindingColumns } from './target-finding.js';

const HISTORY = Prisma.sql`
  SELECT json_agg(
    json_build_object(
      'from', from_status, 'to', to_status, 'actor', json_build_object('type', actor_type, 'id', actor_id, 'name', actor_name),
      'retest', retest, 'note', note, 'acceptedUntil', ${iso('accepted_until')}, 'createdAt', ${iso('created_at')}
    )
    ORDER BY id
  )
  FROM status_changes WHERE finding_id = known.id`;

export const getFinding = operation(
  routes.findings.get,
  async ({ input, caller: { accountId } }, { db, clock }) => ({
    finding: await readFindingDetail(db, { ...input, accountId }, clock.now()),
  }),
);

export async function readFindingDetail(
  tx: Tx,
  { accountId, targetId, id }: Pick<TargetFinding, 'accountId' | 'targetId' | 'id'>,
  now: Date,
): Promise<TargetFindingDetail> {
  const [finding] = await tx.$queryRaw<TargetFindingDetail[]>`
    SELECT ${targetFindingColumns(now)}, ${WRITE_UP}, coalesce((${HISTORY}), '[]') AS history
    FROM target_findings AS known ${JOIN_LATEST}
    WHERE (known.id, known.target_id, known.account_id) = (${id}::uuid, ${targetId}::uuid, ${accountId}::uuid)
      AND known.appearance_count > 0`;
  if (!finding) throw notFound('finding of this target', id);
  return finding;
}
