// A profile is an engine's description of the app that answered a scan, by which later scans recognise the app.
import { APP_NOT_SEEN, type ResultEvent, type ScanFacts } from '@sortie/contracts';
import { anyOf } from '@sortie/service-kit';
import { sql } from 'kysely';
import type { Tx } from '../context.js';
import type { Prisma, Scan } from '../generated/client.js';
import type { NewScan } from '../store/locks.js';
import { kysely, named } from '../store/sql.js';
import type { Settling } from './settling.js';

/** Stores what an engine says of the app that answered. Only its first event for a login, or for a finding, counts. */
export async function storeAppEvents(tx: Tx, scan: Scan, results: ResultEvent[]): Promise<void> {
  const { id: scanId, targetId, engine } = scan;
  const profiles = results
    .filter((event) => event.type === 'app')
    .map(({ login, profile }) => ({
      scanId,
      targetId,
      engine,
      login: login ?? '',
      profile: profile as Prisma.InputJsonObject,
    }));
  if (profiles.length > 0) await tx.appProfile.createMany({ data: profiles, skipDuplicates: true });

  const inconclusives = results
    .filter((event) => event.type === 'inconclusive')
    .flatMap(({ findingIds, reason, code }) =>
      findingIds.map((findingId) => ({ scanId, findingId, reason, isAppUnseen: code === APP_NOT_SEEN })),
    );
  if (inconclusives.length > 0)
    await tx.inconclusive.createMany({ data: inconclusives, skipDuplicates: true });
}

/** Keeps a scan's profiles with the findings that it saw. It must run once they have appeared. */
export async function settleApp({ tx, scan, evidence }: Settling): Promise<void> {
  await tx.inconclusive.deleteMany({ where: { scanId: scan.id } });
  if (scan.preview) return;

  // A scan that broke off may not have said what it doubted.
  const isAccepted = evidence.outcome === 'completed' && evidence.appNotSeen === null;
  const acceptedAt = isAccepted ? evidence.beganAt : null;
  const { count } = await tx.appProfile.updateMany({ where: { scanId: scan.id }, data: { acceptedAt } });
  if (count === 0) return;

  await tx.$executeRaw`
    UPDATE target_findings AS finding SET app_scan_id = seen.scan_id
    FROM app_profiles AS seen
    WHERE seen.scan_id = ${scan.id}::uuid AND seen.login = coalesce(finding.login, '')
      AND (finding.target_id, finding.last_seen_scan_id) = (seen.target_id, seen.scan_id)
      AND (${isAccepted} OR finding.first_seen_scan_id = seen.scan_id)`;
  if (!isAccepted) return;

  // A profile that this one replaces goes, unless a finding or a confirmation rests on it.
  await tx.$executeRaw`
    DELETE FROM app_profiles AS earlier USING app_profiles AS latest, scans
    WHERE latest.scan_id = ${scan.id}::uuid
      AND (earlier.target_id, earlier.engine, earlier.login) = (latest.target_id, latest.engine, latest.login)
      AND scans.id = earlier.scan_id AND scans.settled_at < latest.accepted_at AND earlier.confirmed_by IS NULL
      AND earlier.scan_id NOT IN (
        SELECT app_scan_id FROM target_findings WHERE target_id = ${scan.targetId}::uuid AND app_scan_id IS NOT NULL
      )`;
}

/** A preview that somebody confirmed counts for other previews, and not for the target. */
function acceptedProfiles(tx: Tx, { targetId, engine, preview }: NewScan) {
  return kysely(tx)
    .selectFrom('appProfiles as accepted')
    .innerJoin('scans', 'scans.id', 'accepted.scanId')
    .where((row) => row.and({ 'accepted.targetId': targetId, 'accepted.engine': engine }))
    .where('acceptedAt', 'is not', null)
    .where('scans.preview', 'in', [false, preview]);
}

/** The profiles that a job needs: those of these scans, and for each login the latest that was accepted. */
export function readKnownApps(tx: Tx, scan: ScanFacts, scanIds: string[]) {
  const current = acceptedProfiles(tx, scan)
    .distinctOn(['accepted.login', 'preview'])
    .select(['scanId', 'accepted.login'])
    .orderBy(sql`accepted.login, preview, accepted_at DESC`);
  const isCurrent = sql<boolean>`(scan_id, login) IN ${current}`;
  return kysely(tx)
    .selectFrom('appProfiles')
    .select(['scanId', 'profile', ...named({ login: sql<string | null>`nullif(login, '')`, isCurrent })])
    .where((row) => row.and({ targetId: scan.targetId, engine: scan.engine }))
    .where((eb) => eb.or([isCurrent, eb('scanId', '=', anyOf(scanIds))]))
    .orderBy(sql`scan_id, login`)
    .execute();
}

/** When somebody last confirmed that a scan without a login saw the target's app. */
export async function findAnonymousConfirmation(tx: Tx, scan: Scan): Promise<string | undefined> {
  const { at } = await acceptedProfiles(tx, scan)
    .select(({ fn }) => fn.max('acceptedAt').as('at'))
    .where('confirmedBy', 'is not', null)
    .where('scans.login', 'is', null)
    .executeTakeFirstOrThrow();
  return at?.toISOString();
}
