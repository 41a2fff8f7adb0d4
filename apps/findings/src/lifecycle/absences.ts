import { IMPORT_ENGINE } from '@sortie/contracts';
import { groupBy } from '@sortie/domain';
import { anyOf, rowsAs } from '@sortie/service-kit';
import { sql } from 'kysely';
import { recordChanges } from '../feed/record-changes.js';
import { chosenForRetest } from '../queries/known-findings.js';
import {
  appearancesIn,
  FINDINGS,
  findingsAbsentFrom,
  locationsOf,
  withLatestAppearance,
} from '../store/select.js';
import { allOf, columnsOf, eb, inChunks, insertRows, kysely, named } from '../store/sql.js';
import { changeStatus } from '../triage/change-status.js';
import { isInAnalysesOf, otherCategories } from './categories.js';
import { looseIdentity } from './counterparts.js';
import { type AbsentFinding, type Judgement, judgeAbsence } from './judge-absence.js';
import type { ImportedFile, Settling } from './settling.js';

type Candidate = AbsentFinding & { id: string; appearanceId: string };

/** Settles the target's findings that a scan might have reported, and did not. Returns how many that closes. */
export async function settleAbsences(settling: Settling): Promise<number> {
  const { file } = settling;
  const absentIds = await (file ? findAbsentFromFile(settling, file) : findAbsentFromScan(settling));
  const lookalikeIds = await findLookalikeIds(settling, absentIds);

  let closed = 0;
  for (const ids of inChunks(absentIds)) {
    const judged = (await loadCandidates(settling, ids)).map((row) => {
      const finding = { ...row, hasLookalike: lookalikeIds.has(row.id) };
      return { finding, ...judgeAbsence(finding, settling.evidence) };
    });
    await apply(settling, judged);
    closed += judged.filter(({ closes }) => closes).length;
  }
  return closed;
}

/** A retest answers for its chosen findings, and any other scan for its engine and tools. */
async function findAbsentFromScan({ tx, scan, facts, evidence }: Settling): Promise<string[]> {
  const tools = [...(evidence.coverage?.tools ?? [])];
  const { query, finding, appearance } = withLatestAppearance(tx, findingsAbsentFrom(scan));
  const isAnsweredFor = scan.isRetest
    ? sql<boolean>`${finding.id} IN ${chosenForRetest(tx, facts)}`
    : sql<boolean>`(${appearance.tool} = ${anyOf(tools)} OR ${finding.engine} = ${scan.engine})`;
  const rows = await query
    .select(named({ id: finding.id }))
    .where(isAnsweredFor)
    .execute();
  return rows.map(({ id }) => id);
}

/** A file answers for its analyses. A finding that another still lists is not absent, and `closeMissing` only takes these from it. */
async function findAbsentFromFile({ tx, scan, evidence }: Settling, file: ImportedFile): Promise<string[]> {
  const { query, finding, appearance } = withLatestAppearance(tx, findingsAbsentFrom(scan));
  const rows = await query
    .select(named({ id: finding.id, categories: otherCategories(finding, appearance, file) }))
    .where(
      allOf(
        isInAnalysesOf(finding, appearance, file),
        !file.mayTriage && eb(finding.engine, '=', IMPORT_ENGINE),
      ),
    )
    .execute();

  const stillListed =
    evidence.closeMissing && !scan.preview ? rows.filter(({ categories }) => categories.length > 0) : [];
  for (const chunk of inChunks(stillListed)) {
    await kysely(tx)
      .updateTable('targetFindings')
      .from(rowsAs('next', chunk, { id: 'uuid', categories: 'text[]' }))
      .set((row) => ({ categories: row.ref('next.categories'), version: sql`version + 1` }))
      .whereRef('targetFindings.id', '=', 'next.id')
      .execute();
  }
  return rows.filter(({ categories }) => categories.length === 0).map(({ id }) => id);
}

/** Those that the scan did report, but for a difference that its coverage does not see. */
async function findLookalikeIds({ tx, scan, evidence }: Settling, absentIds: string[]): Promise<Set<string>> {
  if (!evidence.coverage || absentIds.length === 0) return new Set();

  const findings = FINDINGS.where('id', '=', anyOf(absentIds));
  const { query, finding, appearance } = withLatestAppearance(tx, findings);
  const absent = query.select(named({ id: finding.id, identity: looseIdentity(appearance, scan) }));
  const reported = appearancesIn(scan.id)
    .clearSelect()
    .select(named({ id: sql<string>`NULL`, identity: looseIdentity(columnsOf('scanFindings'), scan) }));
  const rows = await kysely(tx)
    .selectFrom(absent.unionAll(reported).as('bothSides'))
    .select(sql<string>`unnest(array_remove(array_agg(id), NULL))`.as('id'))
    .groupBy('identity')
    .having(sql<boolean>`bool_or(id IS NULL)`)
    .execute();
  return new Set(rows.map(({ id }) => id));
}

function loadCandidates({ tx, scan }: Settling, ids: string[]) {
  const { query, finding, appearance } = withLatestAppearance(tx, FINDINGS.where('id', '=', anyOf(ids)));
  const { id, presence, userStatus, login } = finding;
  const { id: appearanceId, tool, rule, method, parameter, scope, location } = appearance;
  const inconclusive = sql<AbsentFinding['inconclusive']>`(
    SELECT json_build_object('reason', reason, 'isAppUnseen', is_app_unseen) FROM inconclusives
    WHERE scan_id = ${scan.id} AND finding_id = ${id}
  )`;
  const isArchived = sql<boolean>`${finding.archivedAt} IS NOT NULL`;
  const lastSeenAt = sql<Date>`greatest(${finding.lastSeenAt}, (
    SELECT max(created_at) FROM status_changes WHERE finding_id = ${id} AND retest = 'still_present'
  ))`;
  // Lines move, so a code finding is covered by its file.
  const urls = locationsOf(finding, appearance);
  const locations = sql<string[]>`CASE WHEN ${scope} = 'code' THEN ARRAY[${location}] ELSE ${urls} END`;
  return query
    .select(named({ id, presence, userStatus, login, inconclusive, isArchived, lastSeenAt, locations }))
    .select(named({ appearanceId, tool, rule, method, parameter }))
    .execute();
}

async function apply(settling: Settling, judged: (Judgement & { finding: Candidate })[]): Promise<void> {
  const { tx, scan, file, evidence } = settling;
  const verdicts = judged.flatMap(({ finding: { appearanceId }, verdict }) =>
    verdict ? [{ scanId: scan.id, appearanceId, ...verdict }] : [],
  );
  await insertRows(tx, 'verdicts', verdicts);
  if (scan.preview) return;

  // The proof is as old as the scan's start, so a sighting by any scan that began later overturns it.
  const verifiedAt = sql<Date>`greatest(verified_at, ${evidence.beganAt})`;
  for (const [presence, group] of groupBy(judged, (each) => each.presence)) {
    if (!presence) continue;
    await kysely(tx)
      .updateTable('targetFindings')
      .set({ presence, version: sql`version + 1`, ...(presence === 'verified_fixed' && { verifiedAt }) })
      .where('id', '=', anyOf(group.map(({ finding }) => finding.id)))
      .execute();
  }

  const note = file
    ? 'Missing from a file that was imported with closeMissing. No scan has verified the fix.'
    : 'Tested again at every place where it was last seen, and not found.';
  const closing = judged
    .filter(({ closes }) => closes)
    .map(({ finding: { id } }) => ({ id, to: 'fixed' as const, note }));
  await changeStatus(settling, closing);

  const proofs = judged
    .filter(({ presence }) => presence === 'verified_fixed')
    .filter(({ finding, closes }) => closes || finding.presence !== 'verified_fixed')
    .map(({ finding }) => ({ findingId: finding.id, change: 'verified_fixed' as const }));
  await recordChanges(settling, proofs);
}
