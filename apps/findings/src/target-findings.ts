import type { DueDays } from '@sortie/contracts';
import { Prisma, type Scan } from './generated/client.js';
import { dueAfter } from './triage/due-days.js';

/** A file may list what it knows to be fixed. That is no sighting. */
export const isFixedInFile = (appearance: 'found' | 'seen') =>
  Prisma.sql`(${Prisma.raw(appearance)}.file_triage->>'status' IS NOT DISTINCT FROM 'fixed')`;

/** The statement that makes a target's findings of a scan's. The caller narrows it, and says what a conflict does. */
export const insertTargetFindings = (
  scan: Scan,
  appearanceCount: 0 | 1,
  dueDays: DueDays,
): Prisma.Sql => Prisma.sql`
  INSERT INTO target_findings AS known (
    id, account_id, target_id, fingerprint, appearance_count, latest_appearance_id, severity, engine, login,
    first_seen_scan_id, first_seen_at, last_seen_scan_id, last_seen_at, updated_at, presence, due_at
  )
  SELECT
    uuid_v7(created_at), ${scan.accountId}::uuid, target_id, fingerprint, ${appearanceCount}::int, id, severity,
    ${scan.engine}::text, nullif(coalesce(login, ${scan.login}::text), ''),
    scan_id, created_at, scan_id, created_at, created_at,
    CASE WHEN ${isFixedInFile('found')} THEN 'not_retested' ELSE 'present' END::presence,
    ${dueAfter(Prisma.sql`created_at`, dueDays)}
  FROM scan_findings AS found WHERE scan_id = ${scan.id}::uuid`;
