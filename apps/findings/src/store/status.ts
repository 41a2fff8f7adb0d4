import { IMPORT_ENGINE, type UserStatus } from '@sortie/contracts';
import { type Expression, sql } from 'kysely';
import type { Scan } from '../generated/client.js';
import type { Appearance, MaybeFinding } from './select.js';
import { eb } from './sql.js';

export const isOpenStatus = (status: Expression<UserStatus | null>) =>
  sql<boolean>`(${status} IN ('open', 'in_progress'))`;

/** The target lacks it, or has it only because it was triaged early. */
export const hasNotAppeared = ({ appearanceCount }: MaybeFinding) =>
  sql<boolean>`(coalesce(${appearanceCount}, 0) = 0)`;

const isDismissed = ({ userStatus }: MaybeFinding) =>
  sql<boolean>`(${userStatus} IN ('accepted_risk', 'false_positive'))`;

/** Whether a sighting is worse than the finding was when it was dismissed. */
export const outgrowsDismissal = (finding: MaybeFinding, { severity }: Pick<Appearance, 'severity'>) =>
  sql<boolean>`((${isDismissed(finding)} AND ${severity} < ${finding.triagedSeverity}) IS TRUE)`;

/** Null for a finding with no due date. An index serves it. */
export const isPastDue = ({ doneAt, dueAt }: MaybeFinding, now: Date) =>
  sql<boolean>`(${doneAt} IS NULL AND ${dueAt} < ${now})`;

export const isOverdue = (finding: MaybeFinding, now: Date) =>
  sql<boolean>`(${isPastDue(finding, now)} IS TRUE)`;

/** No person has set its status, even to the one that it had, or its expiry. A note alone has no `triaged_severity`. */
const isUntriaged = ({ id }: MaybeFinding) => sql<boolean>`
  NOT EXISTS (
    SELECT FROM status_changes WHERE finding_id = ${id} AND actor_type NOT IN ('scan', 'system')
      AND (from_status <> to_status OR triaged_severity IS NOT NULL)
  )`;

/** Only people and files dismiss, and a file never overrides a person. */
export const isDismissedByFile = (finding: MaybeFinding) =>
  eb.and([isDismissed(finding), isUntriaged(finding)]);

/** Whether a file may close or dismiss it: it came from a file, and is neither dismissed nor triaged by a person. */
export const isOpenToFiles = (finding: MaybeFinding) => sql<boolean>`
  (${finding.id} IS NULL OR (${finding.engine} = ${IMPORT_ENGINE} AND NOT ${isDismissed(finding)} AND ${isUntriaged(finding)}))`;

/** A later file may say that it is fixed, or correct its expiry. */
const isAcceptedByFile = (finding: MaybeFinding) =>
  sql<boolean>`(${finding.engine} = ${IMPORT_ENGINE} AND ${finding.userStatus} = 'accepted_risk' AND ${isUntriaged(finding)})`;

export const statusInFile = ({ fileTriage }: Appearance) =>
  sql<UserStatus | null>`(${fileTriage}->>'status')::user_status`;

/** A file may list what it knows to be fixed. That is no sighting. */
export const isFixedInFile = (appearance: Appearance) =>
  sql<boolean>`(${statusInFile(appearance)} IS NOT DISTINCT FROM 'fixed')`;

/** Whether the appearance's file sets the status. `imports/file-triage.ts` writes `isWithheld`, and the status `open`. */
export const takesFileTriage = (finding: MaybeFinding, appearance: Appearance) => sql<boolean>`
  CASE
    WHEN ${appearance.fileTriage} IS NULL OR ${appearance.fileTriage}->'isWithheld' IS NOT NULL THEN false
    WHEN ${statusInFile(appearance)} = 'open' THEN ${isDismissedByFile(finding)}
    WHEN ${statusInFile(appearance)} IN ('fixed', 'accepted_risk') AND ${isAcceptedByFile(finding)} THEN true
    ELSE ${isOpenToFiles(finding)}
  END`;

export type ShownScan = Pick<Scan, 'id' | 'preview'>;

/** An appearance's status. A preview applies no file's triage to the target, so it shows what that would do. */
export function statusOf(finding: MaybeFinding, appearance: Appearance, scan?: ShownScan) {
  const status = sql<UserStatus>`coalesce(${finding.userStatus}, 'open')`;
  if (!scan?.preview) return status;
  const isFromFile = sql`${appearance.scanId} = ${scan.id} AND ${takesFileTriage(finding, appearance)}`;
  return sql<UserStatus>`CASE WHEN ${isFromFile} THEN ${statusInFile(appearance)} ELSE ${status} END`;
}
