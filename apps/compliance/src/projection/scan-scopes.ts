import type { ScanScope } from '@sortie/contracts';
import { type EndedScan, isImport } from '@sortie/projection';
import type { Tx } from '../context.js';

export async function addScanScope(tx: Tx, targetId: string, scan: EndedScan): Promise<void> {
  await tx.scanScope.create({
    data: { id: scan.id, targetId, number: scan.scanNumber, scope: toScope(scan) },
    select: { id: true },
  });
}

/** Newest first. */
export async function readScanScopes(tx: Tx, ids: string[]): Promise<ScanScope[]> {
  const rows = await tx.scanScope.findMany({ where: { id: { in: ids } }, orderBy: { number: 'desc' } });
  return rows.map(({ scope }) => scope as ScanScope);
}

function toScope(scan: EndedScan): ScanScope {
  const { id, scanUrl, engine, urlsTested, login, warnings, outcome, settledAt, rules } = scan;
  const scope = { id, scanUrl, engine, urlsTested, login, warnings, outcome, endedAt: settledAt };
  // Whatever made an imported file did not run under the target's rules.
  if (isImport(scan)) return { ...scope, kind: 'import', excludePaths: [] };
  return { ...scope, kind: scan.isRetest ? 'retest' : 'full', excludePaths: rules.excludePaths ?? [] };
}
