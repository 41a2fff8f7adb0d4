import { routes, type ScanWarning } from '@sortie/contracts';
import { matchesHostPattern } from '@sortie/domain';
import { anyOf, invalid, type OperationRequest, request } from '@sortie/service-kit';
import { sql } from 'kysely';
import type { Context, Tx } from '../context.js';
import type { Scan } from '../generated/client.js';
import { type Appearance, findingsOf, withLatestAppearance } from '../store/select.js';
import { columnsOf, eb, kysely, named } from '../store/sql.js';
import type { Upload } from './worker.js';

const hostOf = ({ location }: Appearance) =>
  sql<string | null>`substring(${location} FROM '://([^/]+)')`.as('host');

/** A preview's results are expected on one of the target's preview hosts. */
export async function warnOfOtherHosts(
  { bus }: Context,
  { input, caller }: OperationRequest<typeof routes.imports.create>,
  { otherUrl }: Upload,
): Promise<ScanWarning[]> {
  if (otherUrl === undefined) return [];
  const { target } = await request(bus, routes.targets.get, { caller, input: { id: input.targetId } });
  if (target.kind !== 'web') return [];
  const url = URL.parse(otherUrl);
  const isPreviewHost = url && target.rules.previewHosts?.some((pattern) => matchesHostPattern(url, pattern));
  if (input.preview && isPreviewHost) return [];
  const message = `None of the results is on ${new URL(target.scanUrl).host}. Is this the right target?`;
  return [{ code: 'other_hosts', message }];
}

/** Another app's report lacks every one of this target's findings, and would close them all. */
export async function refuseIfAnotherApps(tx: Tx, scan: Scan, tools: string[]): Promise<void> {
  const { query, appearance } = withLatestAppearance(tx, findingsOf(scan.targetId));
  const hosts = query
    .select(hostOf(appearance))
    .distinct()
    .where(appearance.scope, '<>', 'code')
    .where(appearance.tool, '=', anyOf(tools));
  const inFile = eb
    .selectFrom('scanFindings')
    .where('scanId', '=', scan.id)
    .select(hostOf(columnsOf('scanFindings')));
  const isInFile = sql<boolean>`EXISTS (SELECT host FROM hosts INTERSECT ${inFile})`;
  const { knownHost, isShared } = await kysely(tx)
    .with('hosts', () => hosts)
    .selectFrom('hosts')
    .select(({ fn }) => named({ knownHost: fn.min('host'), isShared: isInFile }))
    .executeTakeFirstOrThrow();

  if (knownHost === null || isShared) return;
  throw invalid(
    'closeMissing',
    `The file has no result on ${knownHost}, or any other host of the findings that it would close. Use force if it is this target's`,
  );
}
