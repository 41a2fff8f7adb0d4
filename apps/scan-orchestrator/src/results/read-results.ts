import { internal, LOGIN_LOST, MAX_BATCH_BYTES, type ScanFacts } from '@sortie/contracts';
import { maskUrl } from '@sortie/domain';
import { isoOrNull } from '@sortie/service-kit';
import { sql } from 'kysely';
import { kysely, operation } from '../context.js';
import type { Scan } from '../generated/client.js';
import { findAppNotSeen } from '../scans/incomplete.js';
import { findScan, incompleteOf, toScanDetail, warningsOf } from '../scans/scan.js';

export const getScanFacts = operation(internal.getScanFacts, async ({ input }, { db }) =>
  toFacts(await findScan(db, input.accountId, input.scanId)),
);

/** Events carry no evidence, so the findings service fetches results from here, about one full batch at a time. */
export const readResults = operation(
  internal.readResults,
  async ({ input: { accountId, scanId, afterSequence } }, { db }) => {
    // The scan is read first: if it is sealed by then, the second read sees every batch.
    const scan = await findScan(db, accountId, scanId);
    const bytesBefore = sql<number>`sum(octet_length(events)) OVER (ORDER BY sequence) - octet_length(events)`;
    const unread = kysely(db)
      .selectFrom('resultBatches')
      .select(['sequence', 'receivedAt', 'events', bytesBefore.as('bytesBefore')])
      .select((eb) => eb.fn.countAll<bigint>().over().as('remaining'))
      .where('scanId', '=', scanId)
      .where('sequence', '>', afterSequence);
    const rows = await kysely(db)
      .selectFrom(unread.as('unread'))
      .select(['sequence', 'receivedAt', 'events', 'remaining'])
      .where('bytesBefore', '<', MAX_BATCH_BYTES)
      .orderBy('sequence')
      .execute();

    return {
      scan: toFacts(scan),
      batches: rows.map(({ sequence, receivedAt, events }) => ({
        sequence,
        receivedAt: receivedAt.toISOString(),
        json: events,
      })),
      hasMore: rows.length < (rows[0]?.remaining ?? 0),
    };
  },
);

export const toFacts = (scan: Scan): ScanFacts => ({
  id: scan.id,
  accountId: scan.accountId,
  targetId: scan.targetId,
  scanUrl: scan.scanUrl,
  engine: scan.engine,
  attempt: scan.attempt,
  parentScanId: scan.parentScanId,
  findingIds: scan.findingIds,
  preview: scan.preview,
  login: scan.login,
  lostLogin: warningsOf(scan).some(({ code }) => code === LOGIN_LOST),
  appNotSeen: findAppNotSeen(warningsOf(scan)) ?? null,
  error: scan.error,
  incomplete: incompleteOf(scan),
  startedAt: isoOrNull(scan.startedAt),
  sealedAs: scan.sealedAt && scan.outcome,
});

// What the reporting and compliance services need of a target and its scans, besides their findings.

export const readTargetProfiles = operation(internal.readTargetProfiles, ({ input }, { db }) =>
  db.target.findMany({
    where: { id: { in: input.ids } },
    select: { id: true, accountId: true, domain: true, scanUrl: true, archived: true, version: true },
  }),
);

export const readScanProfile = operation(internal.readScanProfile, async ({ input }, { db }) => {
  const scan = await db.scan.findUniqueOrThrow({ where: { id: input.scanId }, include: { target: true } });
  if (!scan.settledAt) return null;
  // Reports and exports print it.
  const scanUrl = maskUrl(scan.scanUrl);
  return internal.readScanProfile.output.parse({ ...toScanDetail(scan, scan.target.domain), scanUrl });
});
