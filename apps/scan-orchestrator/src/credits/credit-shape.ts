import {
  type CreditScan,
  type CreditScanDetail,
  creditStatus,
  creditStatusOf,
  hasEnded,
  type Scan as ScanView,
  type ScanDetail,
  type ScanStatus,
  scanStatus,
} from '@sortie/contracts';
import { invalid } from '@sortie/service-kit';
import type { Tx } from '../context.js';

/** Not `findLicense`, which throws: an account with no licence can still read its scans. */
export const wantsCreditShape = async (tx: Tx, accountId: string, shape: 'current' | undefined) =>
  shape !== 'current' && (await tx.license.count({ where: { accountId, plan: 'credits' } })) > 0;

/** For creating and estimating a scan, whose older shape has no `runnerId`. */
export async function checkCreditShape(
  tx: Tx,
  accountId: string,
  shape: 'current' | undefined,
  runnerId?: string | null,
) {
  const isCreditShape = await wantsCreditShape(tx, accountId, shape);
  if (isCreditShape && runnerId)
    throw invalid('runnerId', 'On the credits plan, pin the target to the runner, or add ?shape=current');
  return isCreditShape;
}

export function statusesShownAs(shown: ScanStatus): ScanStatus[] {
  const statuses = scanStatus.options.filter((status) => creditStatusOf(status) === shown);
  if (statuses.length > 0) return statuses;
  const message = `Use one of ${creditStatus.options.join(', ')}, or add shape=current`;
  throw invalid('status', message, 'invalid_query');
}

export const toCreditScan = (scan: ScanView): CreditScan => ({
  id: scan.id,
  targetId: scan.targetId,
  target: { domain: scan.target.domain },
  status: creditStatusOf(scan.status),
  isRetest: scan.isRetest,
  parentScanId: scan.parentScanId,
  scheduleId: scan.scheduleId,
  engine: scan.engine,
  preview: scan.preview,
  modelPreset: scan.config.modelPreset,
  creditsCharged: scan.creditsCharged,
  creditsRefunded: scan.creditsRefunded,
  queuePosition: scan.queuePosition,
  estimatedStartAt: scan.estimatedStartAt,
  waitingFor: scan.waitingFor,
  findingsCount: scan.findingsCount,
  duration: durationOf(scan),
  incomplete: scan.incomplete,
  error: scan.error,
  startedAt: scan.startedAt,
  completedAt: scan.completedAt,
  createdAt: scan.createdAt,
  updatedAt: scan.updatedAt,
});

export const toCreditScanDetail = (scan: ScanDetail): CreditScanDetail => ({
  ...toCreditScan(scan),
  target: { domain: scan.target.domain, verified: true },
  agents: agentsInCreditShape(scan),
  reportReady: scan.reportReady,
  progress: scan.progress,
  warnings: scan.warnings,
});

/** Replicas' clocks may differ, so an end can seem to come before its start. */
const durationOf = ({ startedAt, completedAt }: ScanView): number | null =>
  startedAt && completedAt
    ? Math.max(0, Math.round((Date.parse(completedAt) - Date.parse(startedAt)) / 1000))
    : null;

const FINAL_STATUSES = ['completed', 'failed', 'cancelled', 'skipped'];

/**
 * The four agents that the older shape always has, and any others that the engine named.
 * A status that the engine reported overrides the default.
 */
function agentsInCreditShape({ agents, status, startedAt }: ScanDetail): CreditScanDetail['agents'] {
  const shown = creditStatusOf(status);
  const isOver = hasEnded(status);
  const unreported = isOver ? 'skipped' : 'pending';

  // An agent that was still working when the scan ended takes the scan's status.
  const reported = Object.entries(agents).map(
    ([name, agent]) =>
      [name, isOver && !FINAL_STATUSES.includes(agent.status) ? { status: shown } : agent] as const,
  );
  return {
    recon: { status: unreported },
    pentester: { status: unreported },
    // Most engines report neither of these, so they follow the scan itself.
    lead: { status: startedAt || isOver ? shown : 'pending' },
    reporter: { status: status === 'completed' ? 'completed' : unreported },
    ...Object.fromEntries(reported),
  };
}
