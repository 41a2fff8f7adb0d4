import { routes, type ScanWarning } from '@sortie/contracts';
import { matchesHostPattern } from '@sortie/domain';
import { invalid, type OperationRequest, request } from '@sortie/service-kit';
import type { Context, Tx } from '../context.js';
import { Prisma, type Scan } from '../generated/client.js';
import { JOIN_LATEST } from '../reading/fragments.js';
import type { Upload } from './worker.js';

const HOST = Prisma.sql`substring(found.location FROM '://([^/]+)')`;

/** A preview's results are expected on one of the target's preview hosts. */
export async function warnOfOtherHosts(
  { bus }: Context,
  { input, caller }: OperationRequest<typeof routes.imports.create>,
  { otherUrl }: Upload,
): Promise<ScanWarning[]> {
  if (otherUrl === undefined) return [];
  const { target } = await request(bus, routes.targets.get, { caller, input: { id: input.targetId } });
  const url = URL.parse(otherUrl);
  const isPreviewHost = url && target.rules.previewHosts?.some((pattern) => matchesHostPattern(url, pattern));
  if (input.preview && isPreviewHost) return [];
  return [
    {
      code: 'other_hosts',
      message: `None of the results is on ${new URL(target.scanUrl).host}. Is this the right target?`,
    },
  ];
}

/** Another app's report lacks every one of this target's findings, and would close them all. */
export async function refuseIfAnotherApps(tx: Tx, scan: Scan, tools: string[]): Promise<void> {
  const [{ knownHost, isShared }] = await tx.$queryRaw<[{ knownHost: string | null; isShared: boolean }]>`
    WITH known_hosts AS (
      SELECT DISTINCT ${HOST} AS host FROM target_findings AS known ${JOIN_LATEST}
      WHERE known.target_id = ${scan.targetId}::uuid AND known.appearance_count > 0
        AND found.scope <> 'code' AND found.tool = ANY (${tools}::text[])
    )
    SELECT (SELECT min(host) FROM known_hosts) AS "knownHost", EXISTS (
      SELECT host FROM known_hosts INTERSECT SELECT ${HOST} FROM scan_findings AS found WHERE scan_id = ${scan.id}::uuid
    ) AS "isShared"`;

  if (knownHost === null || isShared) return;
  throw invalid(
    'closeMissing',
    `The file has no result on ${knownHost}, or any other host of the findings that it would close. Use force if it is this target's`,
  );
}
