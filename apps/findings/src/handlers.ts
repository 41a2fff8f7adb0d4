import { listFeeds, loadFeed } from './advisories/feeds.js';
import { exportScanFindings, exportTargetFindings } from './exports/export-findings.js';
import { onFindingLinked } from './feed/link-finding.js';
import { readNextChanges, readWriteUps, referToFindings } from './feed/read-changes.js';
import { importFile, isImportCommitted } from './imports/import-file.js';
import { onScanResultsChanged } from './ingest/ingest-scan.js';
import { getFinding } from './queries/get-finding.js';
import { findStrayFindings, listKnownFindings } from './queries/known-findings.js';
import { listChanges } from './queries/list-changes.js';
import { listComponents } from './queries/list-components.js';
import { listFindingIds, listFindings, listTargetFindings } from './queries/list-findings.js';
import { listScanFindings, listUnannouncedFindings } from './queries/list-scan-findings.js';
import { listShownTexts, readExcerpts } from './snapshots/read-excerpts.js';
import { listTargetHeads, readSettledScan } from './snapshots/read-history.js';
import { readSnapshot } from './snapshots/read-snapshot.js';
import { getSummary } from './summary/get-summary.js';
import { confirmApp } from './triage/confirm-app.js';
import { getSettings, updateSettings } from './triage/due-days.js';
import { recordRetest } from './triage/record-retest.js';
import { reorderFindings } from './triage/reorder-findings.js';
import { setFindingStatus } from './triage/set-finding-status.js';
import { updateFinding, updateFindings } from './triage/update-findings.js';

export const operations = [
  [listFindings, listFindingIds, getSummary, listTargetFindings, getFinding, listScanFindings, listChanges],
  [listComponents],
  [setFindingStatus, updateFinding, updateFindings, reorderFindings, getSettings, updateSettings],
  [recordRetest, confirmApp],
  [listKnownFindings, findStrayFindings, listUnannouncedFindings],
  [readNextChanges, readWriteUps, referToFindings],
  [listTargetHeads, readSettledScan, readSnapshot, readExcerpts, listShownTexts],
  [importFile, isImportCommitted, exportTargetFindings, exportScanFindings],
  [listFeeds, loadFeed],
].flat();

export const consumers = [onScanResultsChanged, onFindingLinked];
