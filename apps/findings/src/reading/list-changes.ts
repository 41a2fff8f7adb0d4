import {
  type ChangedFinding,
  internal,
  type Principal,
  type NotRetestedReason,
  routes,
} from '@sortie/contracts';
import { ask, ServiceError } from '@sortie/service-kit';
import { type Context, operation } from '../context.js';
import type { Change, Scan } from '../generated/client.js';
import { catchUp } from '../ingest/ingest-scan.js';
import { JOIN_KNOWN, KNOWN_ID, MATCHED_ON, outgrowsDismissal, statusIn } from './fragments.js';

type Row = Omit<ChangedFinding, 'verdict' | 'reason'> & {
  reason: NotRetestedReason | null;
  uncoveredUrl: string | null;
  detail: string | null;
};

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
    const rows = await context.db.$queryRaw<Row[]>`
      SELECT
        ${KNOWN_ID} AS id, CASE WHEN found.scan_id = verdicts.scan_id THEN found.id END AS "scanFindingId",
        found.title, found.severity::text AS severity, found.affected_url AS "affectedUrl", found.cwe_id AS "cweId",
        found.locations, ${MATCHED_ON} AS "matchedOn", ${statusIn(scan)} AS "userStatus",
        ${outgrowsDismissal('found')} IS TRUE AS "needsReview", coalesce(known.engine, ${scan.engine}) AS engine,
        reason, uncovered_url AS "uncoveredUrl", detail
      FROM verdicts JOIN LATERAL (SELECT * FROM scan_findings WHERE id = appearance_id LIMIT 1) AS found ON true ${JOIN_KNOWN}
      WHERE verdicts.scan_id = ${scanId}::uuid AND change = ${change}::change
      ORDER BY found.severity, found.position, found.id LIMIT ${limit}`;

    return rows.map(({ reason, uncoveredUrl, detail, ...finding }) => ({
      ...finding,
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
