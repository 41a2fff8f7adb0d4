import { IMPORT_ENGINE } from '@sortie/contracts';
import { Prisma, type Scan } from '../generated/client.js';

// The joins are lateral, with a limit, to force one index look-up for each row. Just after a large ingest the
// planner's statistics are stale, and left to itself it can compare every row with every other.

/** Joins `known`, the target's finding, to `found`, a scan's. */
export const JOIN_KNOWN = Prisma.sql`
  LEFT JOIN LATERAL (
    SELECT * FROM target_findings
    WHERE (target_id, fingerprint) = (found.target_id, coalesce(found.counterpart, found.fingerprint)) LIMIT 1
  ) AS known ON true`;

/** Joins `found`, the latest appearance, to `known`, a target's finding. */
export const JOIN_LATEST = Prisma.sql`
  JOIN LATERAL (SELECT * FROM scan_findings WHERE id = known.latest_appearance_id LIMIT 1) AS found ON true`;

/** Where `known` may still be, with `found` its latest appearance. A fix must be verified at them all. */
export const LOCATIONS = Prisma.sql`coalesce(nullif(known.locations, '{}'), found.locations)`;

export const MATCHED_ON = Prisma.sql`
  jsonb_build_object(
    'version', found.identity_version, 'tool', found.tool, 'rule', found.rule,
    'location', found.location, 'method', found.method, 'parameter', found.parameter
  ) || jsonb_strip_nulls(jsonb_build_object('anchor', found.anchor))`;

/** What `found` says of itself, under the names that the API uses. */
export const WRITE_UP = Prisma.sql`
  found.cvss_score AS "cvssScore", found.cvss_vector AS "cvssVector", found.description, found.evidence,
  found.reproduction, found.remediation`;

/** `known`'s id, once a scan that was no preview has settled with it. */
export const KNOWN_ID = Prisma.sql`CASE WHEN known.appearance_count > 0 THEN known.id END`;

export const isOpenStatus = (column: 'user_status' | 'from_status' | 'to_status') =>
  Prisma.sql`(${Prisma.raw(column)} IN ('open', 'in_progress'))`;

const IS_DISMISSED = Prisma.sql`known.user_status IN ('accepted_risk', 'false_positive')`;

/** Whether a sighting is worse than `known` was when it was dismissed. */
export const outgrowsDismissal = (sighting: 'found' | 'excluded') => Prisma.sql`
  (${IS_DISMISSED} AND ${Prisma.raw(sighting)}.severity < known.triaged_severity)`;

/** No person has set its status, even to the one that it had, or its expiry. A note alone has no `triaged_severity`. */
const NOBODY_TRIAGED = Prisma.sql`
  NOT EXISTS (
    SELECT FROM status_changes
    WHERE finding_id = known.id AND actor_type NOT IN ('scan', 'system') AND (from_status <> to_status OR triaged_severity IS NOT NULL)
  )`;

/** Only people and files dismiss, and a file never follows a person. */
export const IS_DISMISSED_BY_FILE = Prisma.sql`(${IS_DISMISSED} AND ${NOBODY_TRIAGED})`;

/** Whether a file may close or dismiss `known`: it came from a file, and is neither dismissed nor triaged by a person. */
export const IS_OPEN_TO_FILES = Prisma.sql`
  (known.id IS NULL OR (known.engine = ${IMPORT_ENGINE} AND NOT ${IS_DISMISSED} AND ${NOBODY_TRIAGED}))`;

/** Whether `found`'s file sets its status. See `imports/weigh-triage.ts` for `isWithheld`, and for the status `open`. */
export const TAKES_FILE_TRIAGE = Prisma.sql`
  CASE
    WHEN found.file_triage IS NULL OR found.file_triage->'isWithheld' IS NOT NULL THEN false
    WHEN found.file_triage->>'status' = 'open' THEN ${IS_DISMISSED_BY_FILE}
    ELSE ${IS_OPEN_TO_FILES}
  END`;

export const KNOWN_STATUS = Prisma.sql`coalesce(known.user_status::text, 'open')`;

export type ShownScan = Pick<Scan, 'id' | 'preview'>;

/** The status of `found`. A preview applies no file's triage to the target, so it shows what that would do. */
export const statusIn = (scan?: ShownScan) =>
  scan?.preview
    ? Prisma.sql`
      CASE WHEN found.scan_id = ${scan.id}::uuid AND ${TAKES_FILE_TRIAGE} THEN found.file_triage->>'status' ELSE ${KNOWN_STATUS} END`
    : KNOWN_STATUS;

/** A time as the API writes it. The argument is SQL, never input. */
export const iso = (expression: string) =>
  Prisma.raw(`to_char(${expression} AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`);
