import { type ComplianceExportFormat, type ComplianceReport, routes } from '@sortie/contracts';
import { asDay, toFileName } from '@sortie/domain';
import { addSeconds, lockAccount, newId } from '@sortie/service-kit';
import { operation, type Tx } from '../context.js';
import { addDays } from '../dates.js';
import { freshenTarget, notCaughtUp, withControls } from '../posture/read-posture.js';
import { toDocument } from './document/to-document.js';
import { readReport } from './read-report.js';
import { toCsv } from './to-csv.js';

const DAYS_KEPT = 7;
const MAX_EXPORTS_PER_ACCOUNT = 100;
const USUAL_PRINT_SECONDS = 10;

export const createExport = operation(routes.compliance.createExport, async ({ input, caller }, context) => {
  const { format, frameworkId = null } = input;
  const target = await freshenTarget(context, caller.accountId, input.targetId);
  // Unlike a page, a file is passed on, and nobody looks again.
  if (!target.isCurrent) throw notCaughtUp(target);

  const now = context.clock.now();
  const report = await withControls(context, target, (posture, tx) =>
    readReport(tx, posture, frameworkId, now),
  );
  const name = `${frameworkId ?? 'compliance'}-${target.domain}-${asDay(report.exportedAt)}`;

  const data = {
    id: newId(),
    accountId: caller.accountId,
    format,
    fileName: toFileName(name, format),
    createdAt: now,
    expiresAt: addDays(now, DAYS_KEPT),
    ...contentOf(report, format),
  };
  await context.db.$transaction(async (tx) => {
    await makeRoom(tx, caller.accountId);
    await tx.export.create({ data, select: { id: true } });
  });
  if (data.status === 'generating') context.sweepNow();

  return {
    exportId: data.id,
    status: data.status,
    format,
    frameworkId,
    estimatedReadyAt: addSeconds(now, data.status === 'ready' ? 0 : USUAL_PRINT_SECONDS).toISOString(),
    expiresAt: data.expiresAt.toISOString(),
    downloadUrl: `/v1${routes.compliance.downloadExport.path.replace(':exportId', data.id)}`,
  };
});

function contentOf(report: ComplianceReport, format: ComplianceExportFormat) {
  if (format === 'pdf') return { status: 'generating' as const, document: toDocument(report) as object };
  const text = format === 'csv' ? toCsv(report) : JSON.stringify(report);
  return { status: 'ready' as const, content: Buffer.from(text) };
}

/** The oldest gives way. To refuse the new one would lock the account out for days, since none can be deleted. */
async function makeRoom(tx: Tx, accountId: string): Promise<void> {
  await lockAccount(tx, accountId);
  const oldest = await tx.export.findMany({
    where: { accountId },
    orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
    skip: MAX_EXPORTS_PER_ACCOUNT - 1,
    select: { id: true },
  });
  await tx.export.deleteMany({ where: { id: { in: oldest.map(({ id }) => id) } } });
}
