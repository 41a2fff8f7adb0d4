import { IMPORT_ENGINE } from '@sortie/contracts';
import { anyOf, rowsAs, sha256 } from '@sortie/service-kit';
import type { Tx } from '../context.js';
import type { Scan } from '../generated/client.js';
import type { Edit } from '../store/edit.js';
import { inChunks, kysely } from '../store/sql.js';
import { changeStatus } from '../triage/change-status.js';
import { inCheckoutOf } from './checkouts.js';
import { goesByText } from './code.js';
import { loadPaths, loadUnsettled } from './load.js';
import { match } from './match.js';
import { type Match, wasDismissed } from './pairing.js';
import { isTracked } from './tracker.js';
import type { Known, Result } from './types.js';

/** Snapshots know a doubtful match by this note, so its words must stay as they are. */
export const ONLY_ORDER =
  'An earlier version of Sortie told this finding from others only by its order. Check that it is still the same one.';

/**
 * Gives each of a scan's results the fingerprint of the target's finding that it is, so that all that follows can join on
 * that. Call it once the scan has all its results, before it settles. A branch's preview takes no dismissal on doubt.
 */
export async function matchFindings(
  edit: Edit,
  scan: Scan,
  { isBranch }: { isBranch: boolean },
): Promise<void> {
  const { tx } = edit;
  const isFile = scan.engine === IMPORT_ENGINE;
  const { results, known } = await loadUnsettled(tx, scan, isFile);
  if (results.length === 0) return;

  const categories = new Set(results.flatMap((result) => result.categories));
  const matches = match(results, inCheckoutOf(known, await loadPaths(tx, scan), categories), { isFile });
  const inDoubt = [...matches].filter(([, { needsReview }]) => needsReview);
  if (isBranch) for (const [result, found] of inDoubt) if (wasDismissed(found.known)) matches.delete(result);

  await setFingerprints(tx, fingerprintsOf(scan, results, known, matches));
  if (!scan.preview)
    await askForReview(
      edit,
      inDoubt.map(([, found]) => found.known.id),
    );
}

/** Those that change. A new result whose own is taken, by a finding that it is not, gets one made up for it. */
function fingerprintsOf(scan: Scan, results: Result[], known: Known[], matches: Map<Result, Match>) {
  const matched = new Set([...matches.values()].map((found) => found.known.fingerprint));
  const stored = new Set(known.map(({ fingerprint }) => fingerprint));
  const tracked = new Set(known.filter(isTracked).map(({ fingerprint }) => fingerprint));
  function fingerprintOf(result: Result): string {
    const own = result.fingerprint;
    const isTaken =
      matched.has(own) ||
      (tracked.has(own) && isTracked(result)) ||
      (stored.has(own) && goesByText(result, scan.engine === IMPORT_ENGINE));
    return (
      matches.get(result)?.known.fingerprint ?? (isTaken ? own.replace(/\w+$/, sha256(own + scan.id)) : own)
    );
  }
  return results.flatMap((result) => {
    const fingerprint = fingerprintOf(result);
    return fingerprint === result.fingerprint
      ? []
      : [{ id: result.id, fingerprint, former: result.fingerprint }];
  });
}

async function setFingerprints(
  tx: Tx,
  changes: { id: string; fingerprint: string; former: string }[],
): Promise<void> {
  const write = async (rows: { id: string; fingerprint: string }[]) => {
    for (const chunk of inChunks(rows)) {
      await kysely(tx)
        .updateTable('scanFindings')
        .from(rowsAs('next', chunk, { id: 'uuid', fingerprint: 'text' }))
        .set((row) => ({ fingerprint: row.ref('next.fingerprint') }))
        .whereRef('scanFindings.id', '=', 'next.id')
        .execute();
    }
  };
  // Two may change places, and the unique index is checked for each row.
  const wanted = new Set(changes.map(({ fingerprint }) => fingerprint));
  await write(changes.filter(({ former }) => wanted.has(former)).map(({ id }) => ({ id, fingerprint: id })));
  await write(changes.map(({ id, fingerprint }) => ({ id, fingerprint })));
}

async function askForReview(edit: Edit, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  await kysely(edit.tx)
    .updateTable('targetFindings')
    .set({ needsReview: true, wasMatchedByOrder: true, archivedAt: null })
    .where('id', '=', anyOf(ids))
    .execute();
  await changeStatus(
    { ...edit, actor: { type: 'system' } },
    ids.map((id) => ({ id, note: ONLY_ORDER })),
  );
}
