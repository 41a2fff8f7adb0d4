import { internal } from '@sortie/contracts';
import { maskUrl } from '@sortie/domain';
import { operation } from '../context.js';
import { toScanDetail } from '../scans/scan.js';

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
