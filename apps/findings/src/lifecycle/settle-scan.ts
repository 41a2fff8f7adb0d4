import { events, type ScanFacts, type Settlement } from '@sortie/contracts';
import { announceKev } from '../advisories/announce-kev.js';
import type { Context, Tx } from '../context.js';
import { countUrlsTested, loadCoverage } from '../ingest/store-coverage.js';
import { matchFindings } from '../matching/match-findings.js';
import { recordCursor } from '../snapshots/record-cursor.js';
import { countBySeverity, countOpenFindings } from '../store/counts.js';
import { beginEdit } from '../store/edit.js';
import { settleAbsences } from './absences.js';
import { findAnonymousConfirmation, settleApp } from './app-profiles.js';
import { findCounterparts } from './counterparts.js';
import { Coverage } from './coverage.js';
import type { Evidence, ImportedFile, Settling } from './settling.js';
import { settleSightings } from './sightings.js';
import { trackLocations } from './track-locations.js';

/**
 * Weighs what a scan found, and what it did not, against its target's findings, once.
 * The verdicts are frozen, and applied unless it is a preview. The scan must be locked.
 */
export async function settleScan(tx: Tx, context: Context, facts: ScanFacts, file?: ImportedFile) {
  const { id: scanId, sealedAs: outcome, login, startedAt, parentScanId } = facts;
  const settledAt = context.clock.now();
  const scan = await tx.scan.update({
    where: { id: scanId },
    data: { outcome, login, startedAt, settledAt, isRetest: parentScanId !== null },
  });
  const edit = await beginEdit(tx, context, scan, { type: 'scan', id: scanId });
  const mayChangeStatus = !scan.preview && !file?.firstImportedAt;
  const evidence: Evidence = {
    outcome,
    lostLogin: facts.lostLogin,
    appNotSeen: facts.appNotSeen,
    // A preview shows other code than the target runs, so it is compared with the target as it is now.
    beganAt: file?.firstImportedAt ?? (scan.preview ? context.clock.now() : (scan.startedAt ?? settledAt)),
    isRetest: scan.isRetest,
    coverage: file ? undefined : new Coverage(await loadCoverage(tx, scanId), facts),
    closeMissing: file?.closeMissing === true && !file.firstImportedAt,
  };
  const settling: Settling = { ...edit, scan, facts, file, evidence, mayChangeStatus };

  if (!file && scan.findingCount > 0) await matchFindings(edit, scan, { isBranch: scan.preview });
  if (scan.preview && !file) await findCounterparts(tx, scan);
  if (mayChangeStatus) await trackLocations(settling);
  const sightings = await settleSightings(settling);
  const closed = sightings.closed + (await settleAbsences(settling));
  if (!file) await settleApp(settling);
  if (!scan.preview) {
    await announceKev(settling);
    await recordCursor(settling);
  }

  const settlement: Settlement = {
    scanId,
    findingsCount: await countBySeverity(tx, scanId),
    urlsTested: await countUrlsTested(tx, scan),
    openFindings: await countOpenFindings(edit),
    anonymousConfirmedAt: file ? undefined : await findAnonymousConfirmation(tx, scan),
  };
  await context.outbox.add(tx, scan.accountId, events.scanSettled, [settlement]);
  return { settlement, tally: { ...sightings, closed } };
}
