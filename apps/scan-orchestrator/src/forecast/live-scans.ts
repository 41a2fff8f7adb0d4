import { DEFAULT_MAX_MINUTES, type ScanStatus, type TargetRules } from '@sortie/contracts';
import type { TestingWindows } from '@sortie/domain';
import type { Tx } from '../context.js';
import type { Destination } from '../scans/origins.js';
import type { Work } from './history.js';

/** A scan that waits for a runner, or holds one. */
export interface LiveScan extends Work, Destination {
  id: string;
  /** 1 for the oldest. */
  ageRank: number;
  status: ScanStatus;
  runnerId: string | null;
  pinnedRunnerIds: string[];
  maxMinutes: number;
  testingWindows: TestingWindows | null;
  authorization: TargetRules['authorization'] | null;
  deadlineAt: Date;
  startedAt: Date | null;
  updatedAt: Date;
}

/** Oldest first, without those that a stop-all is about to cancel. Until it is claimed, a scan follows its target's rules. */
export const listLiveScans = (tx: Tx, accountId: string) => tx.$queryRaw<LiveScan[]>`
  SELECT scans.id, (row_number() OVER (ORDER BY scans.created_at, scans.id))::int AS "ageRank",
    status::text, scans.scan_url AS "scanUrl", scans.network, scans.visibility::text, runner_id AS "runnerId",
    coalesce(pinned_runner_ids, '{}')::text[] AS "pinnedRunnerIds",
    target_id AS "targetId", engine, model_preset::text AS "modelPreset", parent_scan_id IS NOT NULL AS "isRetest",
    coalesce((terms.rules ->> 'maxMinutes')::int, ${DEFAULT_MAX_MINUTES}) AS "maxMinutes",
    terms.rules -> 'testingWindows' AS "testingWindows", terms.rules -> 'authorization' AS "authorization",
    deadline_at AS "deadlineAt", started_at AS "startedAt", scans.updated_at AS "updatedAt"
  FROM scans JOIN targets ON targets.id = target_id, LATERAL (
    SELECT CASE WHEN status IN ('queued', 'pending_runner') THEN targets.rules ELSE scans.rules END AS rules
  ) AS terms
  WHERE scans.account_id = ${accountId}::uuid AND outcome IS NULL AND stop_requested_at IS NULL
    AND status IN ('queued', 'pending_runner', 'assigned', 'provisioning', 'running')
  ORDER BY "ageRank"`;
