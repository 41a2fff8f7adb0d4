import type { TargetHead } from '@sortie/contracts';
import type { Runtime, SqlTransaction } from '@sortie/service-kit';
import type { FollowedTarget } from './projection.js';

// Each service that follows targets has a table `targets` with these columns, in its own database.

/** How far a service has followed a target. */
export interface Position {
  accountId: string;
  domain: string;
  scanNumber: number;
  findingsVersion: number;
  profileVersion: number;
}

export async function readPositions({ pool }: Runtime, targetIds: string[]): Promise<Map<string, Position>> {
  const { rows } = await pool.query<Position & { id: string }>(
    `SELECT
       id, account_id AS "accountId", domain, scan_number AS "scanNumber", findings_version AS "findingsVersion",
       profile_version AS "profileVersion"
     FROM targets WHERE id = ANY ($1)`,
    [targetIds],
  );
  return new Map(rows.map(({ id, ...position }) => [id, position]));
}

export const isBehind = (position: Position | undefined, head: TargetHead, target: FollowedTarget): boolean =>
  !position || position.findingsVersion < head.version || position.profileVersion < target.version;

export const isAhead = (position: Position, head: TargetHead, target: FollowedTarget): boolean =>
  position.scanNumber > head.scanNumber ||
  position.findingsVersion > head.version ||
  position.profileVersion > target.version;

export async function claimScan(
  tx: SqlTransaction,
  target: FollowedTarget,
  scanNumber: number,
): Promise<boolean> {
  const claimed = await tx.$executeRaw`
    INSERT INTO targets (id, account_id, domain, archived, scan_number, findings_version, profile_version)
    VALUES (${target.id}::uuid, ${target.accountId}::uuid, ${target.domain}, ${target.archived}, ${scanNumber}, 0, 0)
    ON CONFLICT (id) DO UPDATE SET scan_number = excluded.scan_number WHERE targets.scan_number = excluded.scan_number - 1`;
  return claimed === 1;
}

export async function claimPresent(
  tx: SqlTransaction,
  target: FollowedTarget,
  head: TargetHead,
): Promise<boolean> {
  const claimed = await tx.$executeRaw`
    UPDATE targets SET
      domain = ${target.domain}, archived = ${target.archived}, findings_version = ${head.version},
      profile_version = ${target.version}
    WHERE id = ${target.id}::uuid AND scan_number = ${head.scanNumber}
      AND findings_version <= ${head.version} AND profile_version <= ${target.version}`;
  return claimed === 1;
}
