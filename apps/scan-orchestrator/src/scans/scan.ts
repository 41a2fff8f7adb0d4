import type { ScanDetail, ScanRules, Scan as ScanView } from '@sortie/contracts';
import { noFindings, type SeverityCounts } from '@sortie/domain';
import { isoOrNull, notFound } from '@sortie/service-kit';
import type { Tx } from '../context.js';
import type { Scan } from '../generated/client.js';
import { AUTH_CONFIG_MODE } from '../targets/target.js';
import { findIncomplete } from './incomplete.js';

/** A list rather than an object, because engines choose the names. */
export type AgentStatuses = [agent: string, status: string][];

/** What the API shows of a scan that is waiting. */
export type QueueForecast = Pick<ScanView, 'queuePosition' | 'estimatedStartAt' | 'waitingFor'>;
const NOT_WAITING: QueueForecast = { queuePosition: null, estimatedStartAt: null, waitingFor: null };

export async function findScan(tx: Tx, accountId: string, id: string, field?: string): Promise<Scan> {
  const scan = await tx.scan.findUnique({ where: { id } });
  if (scan?.accountId !== accountId || scan.hidden) throw notFound('scan', id, field);
  return scan;
}

/** Every change to a scan is decided under this lock. */
export async function lockScan(tx: Tx, accountId: string, id: string): Promise<Scan> {
  await tx.$executeRaw`SELECT FROM scans WHERE id = ${id}::uuid AND account_id = ${accountId}::uuid FOR NO KEY UPDATE`;
  return findScan(tx, accountId, id);
}

export const rulesOfScan = (scan: Scan) => scan.rules as ScanRules;
export const agentsOf = (scan: Scan) => scan.agents as AgentStatuses;
export const warningsOf = (scan: Scan) => scan.warnings as ScanDetail['warnings'];
export const findingsCountOf = (scan: Scan) => (scan.findingsCount as SeverityCounts | null) ?? noFindings();

export const incompleteOf = (scan: Scan) =>
  findIncomplete({
    ...scan,
    rules: rulesOfScan(scan),
    warnings: warningsOf(scan),
    findingsCount: findingsCountOf(scan),
  });

export const toScan = (scan: Scan, domain: string, forecast = NOT_WAITING): ScanView => ({
  id: scan.id,
  targetId: scan.targetId,
  target: { domain, authConfigMode: AUTH_CONFIG_MODE },
  status: scan.status,
  runnerId: scan.runnerId,
  executionMode: scan.executionMode,
  targetVisibility: scan.visibility,
  engine: scan.engine,
  scanImageDigest: scan.imageDigest,
  isRetest: scan.parentScanId !== null,
  parentScanId: scan.parentScanId,
  scheduleId: scan.scheduleId,
  preview: scan.preview,
  scanUrl: scan.scanUrl,
  config: { modelPreset: scan.modelPreset, execution: scan.executionMode },
  context:
    (scan.branch ?? scan.commit)
      ? { branch: scan.branch ?? undefined, commit: scan.commit ?? undefined }
      : null,
  findingsCount: findingsCountOf(scan),
  reportReady: scan.reportReady,
  creditsCharged: scan.creditsCharged,
  creditsRefunded: scan.creditsRefunded,
  ...forecast,
  incomplete: incompleteOf(scan),
  error: scan.error,
  startedAt: isoOrNull(scan.startedAt),
  completedAt: isoOrNull(scan.completedAt),
  createdAt: scan.createdAt.toISOString(),
  updatedAt: scan.updatedAt.toISOString(),
});

export const toScanDetail = (scan: Scan, domain: string, forecast?: QueueForecast): ScanDetail => ({
  ...toScan(scan, domain, forecast),
  progress: scan.progress,
  agents: Object.fromEntries(agentsOf(scan).map(([agent, status]) => [agent, { status }])),
  rules: rulesOfScan(scan),
  urlsTested: scan.urlsTested,
  login: scan.login,
  warnings: warningsOf(scan),
});
