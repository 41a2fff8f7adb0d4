import { type Expression, sql } from 'kysely';
import type { Tx } from '../context.js';
import type { Scan } from '../generated/client.js';
import {
  type Appearance,
  appearancesIn,
  FINDINGS,
  withFinding,
  withLatestAppearance,
} from '../store/select.js';
import { kysely, named } from '../store/sql.js';
import { hasNotAppeared } from '../store/status.js';

/** An identity as coverage sees it: no method is GET, and a preview goes by path. */
export const looseIdentity = ({ tool, rule, method, parameter, anchor, location }: Appearance, scan: Scan) =>
  sql<string>`json_build_array(
    ${tool}, ${rule}, coalesce(${method}, 'GET'), ${parameter}, ${anchor},
    ${scan.preview ? sql`regexp_replace(${location}, '^[^/]+://[^/]*', '')` : location}
  )::text`;

/**
 * Pairs each finding that a preview has and its target lacks with the target's finding at the same path: one that
 * has appeared before one that was only triaged in a preview, and one of the same engine before any other.
 * A window does the pairing, since a join on this unindexed key could compare every row with every other.
 */
export async function findCounterparts(tx: Tx, scan: Scan): Promise<void> {
  const preview = withFinding(tx, appearancesIn(scan.id));
  const known = FINDINGS.where('targetId', '=', scan.targetId);
  const { query, finding, appearance } = withLatestAppearance(tx, known);
  const rank = sql`ROW(${finding.appearanceCount} = 0, ${finding.engine} <> ${scan.engine}, ${finding.userStatus})`;
  const none = sql`NULL`;
  const side = (of: Appearance, columns: Record<'previewId' | 'fingerprint' | 'rank', Expression<unknown>>) =>
    named({ identity: looseIdentity(of, scan), ...columns });
  const unmatched = preview.query
    .select(side(preview.appearance, { previewId: preview.appearance.id, fingerprint: none, rank: none }))
    .where(hasNotAppeared(preview.finding))
    // A file has no origin, and its anchor may be only a rank, which matching has already weighed.
    .where(preview.appearance.scope, '<>', 'code');
  const bothSides = query
    .select(side(appearance, { previewId: none, fingerprint: finding.fingerprint, rank }))
    .unionAll(unmatched);
  const best = sql<string>`first_value(fingerprint) OVER (PARTITION BY identity ORDER BY rank, fingerprint)`;

  await kysely(tx)
    .with(
      (cte) => cte('pairs').materialized(),
      (db) => db.selectFrom(bothSides.as('bothSides')).select(['previewId', best.as('best')]),
    )
    .updateTable('scanFindings')
    .from('pairs')
    .set((row) => ({ counterpart: row.ref('best') }))
    .whereRef('id', '=', 'previewId')
    .where('best', 'is not', null)
    .execute();
}
