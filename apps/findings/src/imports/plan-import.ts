import { hash } from 'node:crypto';
import { hasScope, type routes, type ScanWarning } from '@sortie/contracts';
import { type OperationRequest, ServiceError } from '@sortie/service-kit';
import type { Context, Tx } from '../context.js';
import type { Scan } from '../generated/client.js';
import { analysisKey, findContinuedScans } from '../lifecycle/categories.js';
import { findCounterparts } from '../lifecycle/counterparts.js';
import type { ImportedFile } from '../lifecycle/settling.js';
import { matchFindings } from '../matching/match-findings.js';
import { beginEdit } from '../store/edit.js';
import { conclusiveAnalyses, warnOfKeptFindings } from './close-missing.js';
import { limitFileTriage } from './file-triage.js';
import { refuseIfAnotherApps } from './other-app.js';
import type { Upload } from './worker.js';

type ImportRequest = OperationRequest<typeof routes.imports.create>;

/**
 * Decides what a stored file may do, or refuses it, and leaves the target locked for it to settle.
 * A dry run is planned just as the import would be. A preview is of a branch, so it changes no finding.
 */
export async function planImport(
  tx: Tx,
  context: Context,
  { input, caller }: ImportRequest,
  scan: Scan,
  upload: Upload,
) {
  const { closeMissing, force, preview: isBranch } = input;
  const { tools } = upload;
  // Two projects' clean reports may be the same file.
  const digest =
    input.category === undefined ? upload.digest : hash('sha256', upload.digest + input.category);
  const analyses = (closeMissing ? conclusiveAnalyses(upload) : upload.analyses).map(analysisKey);

  // Under the lock, so that of two imports of one file at once, the second is the repeat.
  const edit = await beginEdit(tx, context, scan, { type: 'scan', id: scan.id });
  if (closeMissing && upload.otherUrl && !force) await refuseIfAnotherApps(tx, scan, tools);
  // A scanner that writes no time gives an old file again when a fix is reverted. Only the commit shows that it ran.
  const hashAtCommit = input.commit && !upload.isDated ? `${digest}@${input.commit}` : undefined;
  const first = force
    ? null
    : await tx.scan.findFirst({
        where: { targetId: scan.targetId, fileHash: hashAtCommit ?? { startsWith: digest }, preview: false },
        orderBy: { startedAt: 'asc' },
      });
  await tx.scan.update({
    where: { id: scan.id },
    data: { fileHash: first?.fileHash ?? hashAtCommit ?? digest, tools, analyses },
  });

  const terms = {
    tools,
    analyses,
    closeMissing,
    mayTriage: hasScope(caller.scopes, 'triage'),
    firstImportedAt: (isBranch ? null : first?.startedAt) ?? undefined,
  };
  const confirm = () => confirmationOf(tx, input, terms);
  if (input.confirmation !== undefined && input.confirmation !== (await confirm())) {
    throw new ServiceError(
      'dry_run_outdated',
      "Nothing was imported: the target's findings, the file or the options have changed since the dry run. Run it again.",
    );
  }

  await matchFindings(edit, scan, { isBranch });
  if (isBranch) await findCounterparts(tx, scan);
  const file: ImportedFile = { ...terms, continuedScanIds: await findContinuedScans(tx, scan) };
  const warnings = await limitFileTriage(tx, scan, file, { isBranch });
  if (first) warnings.push(importedBefore(first, isBranch));
  else if (closeMissing) warnings.push(...(await warnOfKeptFindings(tx, scan, file, upload)));
  return { file, warnings, confirmation: input.dryRun ? await confirm() : undefined };
}

function importedBefore(first: Scan, isBranch: boolean): ScanWarning {
  const effect = isBranch
    ? 'so its results may be out of date'
    : "so it changes no status, except to end a file's dismissal. Use force to treat it as new";
  return {
    code: 'imported_before',
    message: `This file was imported before, as the scan ${first.id}, ${effect}.`,
  };
}

/**
 * A digest of all that an import's outcome depends on. Whatever changes a finding raises its version, so their sum
 * stands for the target's state. The target's own version would not do, since every preview raises that.
 */
async function confirmationOf(tx: Tx, input: ImportRequest['input'], terms: object): Promise<string> {
  const { targetId, force } = input;
  const { _sum } = await tx.targetFinding.aggregate({ where: { targetId }, _sum: { version: true } });
  return hash('sha256', JSON.stringify([targetId, _sum.version, input.file.sha256, force, terms]));
}
