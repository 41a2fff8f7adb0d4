import {
  type ChangedFinding,
  changedFinding,
  internal,
  type NotRetestedReason,
  type Principal,
  routes,
} from '@sortie/contracts';
import { ask, ServiceError } from '@sortie/service-kit';
import { sql } from 'kysely';
import { type Context, operation } from '../context.js';
import type { Change, Scan } from '../generated/client.js';
import { catchUp } from '../ingest/ingest-scan.js';
import { judgedIn, matchedOn, settledId, withFinding } from '../store/select.js';
import { eb, fieldsOf } from '../store/sql.js';
import { outgrowsDismissal, statusOf } from '../store/status.js';

const STORED_FIELDS = changedFinding.omit({ verdict: true, reason: true });

const VERDICT_OF_CHANGE = {
  new: 'still_present',
  regressed: 'still_present',
  still_present: 'still_present',
  verified_fixed: 'fixed',
  not_retested: 'inconclusive',
} as const;

const EXPLANATIONS: Record<NotRetestedReason, (uncoveredUrl: string | null) => string> = {
  scan_incomplete: () => 'The scan did not complete.',
  login_lost: () => 'The scan lost its login.',
  app_not_seen: () => 'The scan did not see the app that showed it.',
  seen_since: () => 'It has been seen again since this scan began.',
  found_as_another: () =>
    'The scan reports it at the same path, as a finding with another host, method or secret.',
  other_login: () => 'It was seen under another login than this scan used.',
  not_covered: (url) => `The scan did not finish this test on ${url ?? 'every URL'}.`,
  missing_from_file: () => 'The file lacks it, and a file does not show what was tested.',
  fixed_in_file: () => 'The file lists it as fixed.',
};

export const listChanges = operation(routes.findings.listChanges, async ({ input, caller }, context) => {
  const { scanId, limit = null } = input;
  const scan = await findSettledScan(context, caller, scanId);
  const counted = await context.db.verdict.groupBy({ by: ['change'], where: { scanId }, _count: true });
  const countOf = (change: Change) => counted.find((group) => group.change === change)?._count ?? 0;

  async function listOf(change: Change): Promise<ChangedFinding[]> {
    if (countOf(change) === 0) return [];
    const judged = judgedIn(scanId).select(['reason', 'uncoveredUrl', 'detail']).where('change', '=', change);
    const { query, finding, appearance } = withFinding(context.db, judged);
    const fields = fieldsOf(STORED_FIELDS, {
      ...appearance,
      id: settledId(finding),
      scanFindingId: eb.case().when(appearance.scanId, '=', scanId).then(appearance.id).end(),
      matchedOn: matchedOn(appearance),
      engine: eb.fn.coalesce(finding.engine, eb.val(scan.engine)),
      userStatus: statusOf(finding, appearance, scan),
      needsReview: sql<boolean>`${outgrowsDismissal(finding, appearance)} OR ${finding.wasMatchedByOrder} IS TRUE`,
    });
    const rows = await query
      .select([...fields, 'reason', 'uncoveredUrl', 'detail'])
      .orderBy(sql`${appearance.severity}, ${appearance.position}, ${appearance.id}`)
      .limit(limit)
      .execute();

    return rows.map(({ reason, uncoveredUrl, detail, ...row }) => ({
      ...row,
      verdict: scan.isRetest ? VERDICT_OF_CHANGE[change] : null,
      reason: reason && {
        code: reason,
        message: `${EXPLANATIONS[reason](uncoveredUrl)} ${detail ?? ''}`.trim(),
      },
    }));
  }

  return {
    scanId,
    counts: {
      new: countOf('new'),
      regressed: countOf('regressed'),
      stillPresent: countOf('still_present'),
      verifiedFixed: countOf('verified_fixed'),
      notRetested: countOf('not_retested'),
    },
    new: await listOf('new'),
    regressed: await listOf('regressed'),
    stillPresent: await listOf('still_present'),
    verifiedFixed: await listOf('verified_fixed'),
    notRetested: await listOf('not_retested'),
  };
});

/** A scan that never ran shows its outcome a moment before it settles, so it is settled here rather than refused. */
async function findSettledScan(context: Context, { accountId }: Principal, scanId: string): Promise<Scan> {
  const { db, bus } = context;
  const scan = await db.scan.findUnique({ where: { id: scanId, accountId } });
  if (scan?.settledAt) return scan;

  if (!(await ask(bus, internal.getScanFacts, { accountId, scanId })).sealedAs) {
    throw new ServiceError(
      'scan_not_ended',
      'This scan may still report results. Ask again once it has ended.',
    );
  }
  await catchUp(context, accountId, scanId);
  return db.scan.findUniqueOrThrow({ where: { id: scanId } });
}
