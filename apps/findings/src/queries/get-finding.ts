import { routes, type TargetFindingDetail, targetFindingDetail } from '@sortie/contracts';
import { notFound } from '@sortie/service-kit';
import { jsonBuildObject } from 'kysely/helpers/postgres';
import { operation, type Tx } from '../context.js';
import type { TargetFinding } from '../generated/client.js';
import { findingsOf, withLatestAppearance } from '../store/select.js';
import { columnsOf, eb, fieldsOf, iso, jsonList } from '../store/sql.js';
import { targetFindingFields } from './target-finding.js';

const change = columnsOf('statusChanges');

const HISTORY_ENTRY = {
  from: change.fromStatus,
  to: change.toStatus,
  actor: jsonBuildObject({ type: change.actorType, id: change.actorId, name: change.actorName }),
  retest: change.retest,
  note: change.note,
  acceptedUntil: iso(change.acceptedUntil),
  createdAt: iso(change.createdAt),
};

export const getFinding = operation(
  routes.findings.get,
  async ({ input, caller: { accountId } }, { db, clock }) => ({
    finding: await readFindingDetail(db, { ...input, accountId }, clock.now()),
  }),
);

export function readFindingDetail(
  tx: Tx,
  { accountId, targetId, id }: Pick<TargetFinding, 'accountId' | 'targetId' | 'id'>,
  now: Date,
): Promise<TargetFindingDetail> {
  const own = findingsOf(targetId).where((row) => row.and({ id, accountId }));
  const { query, finding, appearance } = withLatestAppearance(tx, own);
  const history = eb
    .selectFrom('statusChanges')
    .select(jsonList(HISTORY_ENTRY, [change.id]).as('history'))
    .where('findingId', '=', id)
    .$asScalar();
  return query
    .select(fieldsOf(targetFindingDetail, { ...targetFindingFields(finding, appearance, now), history }))
    .executeTakeFirstOrThrow(() => notFound('finding of this target', id));
}
