import { IMPORT_ENGINE } from '@sortie/contracts';
import { recordChanges } from '../announcing/record-changes.js';
import { inChunks } from '../chunks.js';
import { Prisma } from '../generated/client.js';
import { JOIN_LATEST, LOCATIONS } from '../reading/fragments.js';
import { chosenForRetest } from '../reading/known-findings.js';
import { changeStatus } from '../triage/change-status.js';
import { looseIdentityIn } from './counterparts.js';
import { type Absentee, type Judgement, judgeAbsence } from './judge-absence.js';
import type { Settling } from './settling.js';

type Candidate = Absentee & { id: string; appearanceId: string };

/** Settles the target's findings that a scan might have reported, and did not. Returns how many that closes. */
export async function settleAbsences(settling: Settling): Promise<number> {
  const absentIds = await findAbsentIds(settling);
  const twinIds = await findTwinIds(settling, absentIds);

  let closed = 0;
  for (const ids of inChunks(absentIds)) {
    const judged = (await loadCandidates(settling, ids)).map((row) => {
      const finding = { ...row, hasTwin: twinIds.has(row.id) };
      return { finding, ...judgeAbsence(finding, settling.evidence) };
    });
    await apply(settling, judged);
    closed += judged.filter(({ closes }) => closes).length;
  }
  return closed;
}

/** A retest answers for its chosen findings, a file for its tools, and any other scan for its engine and tools. */
async function findAbsentIds({ tx, scan, facts, file, evidence }: Settling) {
  const tools = file?.tools ?? [...(evidence.coverage?.tools ?? [])];
  const isAnsweredFor = scan.isRetest
    ? Prisma.sql`known.id IN (${chosenForRetest(facts)})`
    : Prisma.sql`(found.tool = ANY (${tools}::text[]) OR (${!file} AND known.engine = ${scan.engine}))`;

  // EXCEPT always hashes or sorts, however stale the planner's statistics are.
  const rows = await tx.$queryRaw<{ id: string }[]>`
    SELECT known.id
    FROM (
      SELECT fingerprint FROM target_findings WHERE target_id = ${scan.targetId}::uuid AND appearance_count > 0
      EXCEPT
      SELECT coalesce(counterpart, fingerprint) FROM scan_findings WHERE scan_id = ${scan.id}::uuid
    ) AS absent
    JOIN LATERAL (
      SELECT * FROM target_findings WHERE (target_id, fingerprint) = (${scan.targetId}::uuid, absent.fingerprint) LIMIT 1
    ) AS known ON true ${JOIN_LATEST}
    WHERE ${isAnsweredFor} AND (${file?.mayTriage ?? true} OR known.engine = ${IMPORT_ENGINE})`;
  return rows.map(({ id }) => id);
}

/** Those that the scan did report, but for a difference that its coverage does not see. */
async function findTwinIds({ tx, scan, evidence }: Settling, absentIds: string[]): Promise<Set<string>> {
  if (!evidence.coverage || absentIds.length === 0) return new Set();

  const rows = await tx.$queryRaw<{ id: string }[]>`
    SELECT unnest(array_remove(array_agg(id), NULL)) AS id
    FROM (
      SELECT known.id, ${looseIdentityIn(scan)} AS identity
      FROM target_findings AS known ${JOIN_LATEST} WHERE known.id = ANY (${absentIds}::uuid[])
      UNION ALL
      SELECT NULL, ${looseIdentityIn(scan)} FROM scan_findings AS found WHERE scan_id = ${scan.id}::uuid
    ) AS both_sides
    GROUP BY identity HAVING bool_or(id IS NULL)`;
  return new Set(rows.map(({ id }) => id));
}

/** Lines move, so a code finding is covered by its file. */
const loadCandidates = ({ tx, scan }: Settling, ids: string[]) => tx.$queryRaw<Omit<Candidate, 'hasTwin'>[]>`
  SELECT
    known.id, found.id AS "appearanceId", known.presence::text, known.user_status::text AS "userStatus",
    known.archived_at IS NOT NULL AS "isArchived", known.login,
    greatest(
      known.last_seen_at,
      (SELECT max(created_at) FROM status_changes WHERE finding_id = known.id AND retest = 'still_present')
    ) AS "lastSeenAt",
    (
      SELECT json_build_object('reason', reason, 'isAppUnseen', is_app_unseen) FROM inconclusives
      WHERE (scan_id, finding_id) = (${scan.id}::uuid, known.id)
    ) AS inconclusive,
    found.tool, found.rule, found.method, found.parameter,
    CASE WHEN found.scope = 'code' THEN ARRAY[found.location] ELSE ${LOCATIONS} END AS locations
  FROM target_findings AS known ${JOIN_LATEST} WHERE known.id = ANY (${ids}::uuid[])`;

async function apply(settling: Settling, judged: (Judgement & { finding: Candidate })[]): Promise<void> {
  const { tx, context, scan, target, file, evidence } = settling;
  const verdicts = judged.flatMap(({ finding: { appearanceId }, verdict }) =>
    verdict ? [{ appearanceId, ...verdict }] : [],
  );
  await tx.$executeRaw`
    INSERT INTO verdicts (scan_id, appearance_id, change, reason, uncovered_url, detail)
    SELECT ${scan.id}::uuid, * FROM json_to_recordset(${JSON.stringify(verdicts)}::text::json)
      AS verdict ("appearanceId" uuid, change change, reason text, "uncoveredUrl" text, detail text)`;
  if (scan.preview) return;

  const idsNow = (presence: Judgement['presence']) =>
    judged.filter((each) => each.presence === presence).map(({ finding }) => finding.id);
  // The proof is as old as the scan's start, so a sighting by any scan that began later overturns it.
  await tx.$executeRaw`
    UPDATE target_findings
    SET presence = 'verified_fixed', verified_at = greatest(verified_at, ${evidence.beganAt}), version = version + 1
    WHERE id = ANY (${idsNow('verified_fixed')}::uuid[])`;
  await tx.$executeRaw`
    UPDATE target_findings SET presence = 'not_retested', version = version + 1
    WHERE id = ANY (${idsNow('not_retested')}::uuid[])`;

  const note = file
    ? 'Missing from a file that was imported with closeMissing. No scan has verified the fix.'
    : 'Tested again at every place where it was last seen, and not found.';
  const closing = judged
    .filter(({ closes }) => closes)
    .map(({ finding: { id } }) => ({ id, to: 'fixed' as const, note }));
  await changeStatus(tx, context, target, closing, { type: 'scan', id: scan.id });

  const proofs = judged
    .filter(
      ({ finding, presence, closes }) =>
        presence === 'verified_fixed' && (closes || finding.presence !== presence),
    )
    .map(({ finding }) => ({ findingId: finding.id, change: 'verified_fixed' as const }));
  await recordChanges(tx, context, target, proofs, scan.id);
}
