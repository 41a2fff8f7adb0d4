import { internal, type KnownFinding, knownFinding, routes, type ScanFacts } from '@sortie/contracts';
import { onOrigin } from '@sortie/domain';
import { anyOf, ask, leaseLost } from '@sortie/service-kit';
import { sql } from 'kysely';
import { readRetireJsFeed } from '../advisories/feeds.js';
import { operation, type Tx } from '../context.js';
import { readKnownApps } from '../lifecycle/app-profiles.js';
import {
  APPEARANCES,
  appearancesIn,
  findingsOf,
  locationsOf,
  withFinding,
  withLatestAppearance,
} from '../store/select.js';
import { eb, fieldsOf, kysely, named } from '../store/sql.js';

/** Selects the ids of the target's findings that a retest is about. It may name them per scan or per target. */
export function chosenForRetest(tx: Tx, { parentScanId, findingIds }: ScanFacts) {
  const { query, finding, appearance } = withFinding(tx, APPEARANCES.where('scanId', '=', parentScanId));
  const isNamed = eb.or([finding.id, appearance.id].map((id) => eb(id, '=', anyOf(findingIds))));
  return (findingIds.length > 0 ? query.where(isNamed) : query).select(named({ id: finding.id })).$asScalar();
}

/**
 * A retest's chosen findings; for any other scan, what its engine has found on the target and nothing has disproved.
 * Each is given as it was last seen, since that is what the scan must cover.
 */
export const listKnownFindings = operation(
  routes.runnerProtocol.listKnownFindings,
  async ({ caller: { accountId, scanId, attempt } }, { db, bus }) => {
    const scan = await ask(bus, internal.getScanFacts, { accountId, scanId });
    if (scan.attempt !== attempt || scan.sealedAs) throw leaseLost();

    const { query, finding, appearance } = withLatestAppearance(db, findingsOf(scan.targetId));
    const { id, engine, presence, doneAt, login, appScanId } = finding;
    const isWanted = scan.parentScanId
      ? sql<boolean>`${id} IN ${chosenForRetest(db, scan)}`
      : sql<boolean>`${engine} = ${scan.engine} AND (${presence} <> 'verified_fixed' OR ${doneAt} IS NULL)`;
    const locations = locationsOf(finding, appearance);
    const findings = await query
      .select(fieldsOf(knownFinding, { ...appearance, id, locations, login, appScanId }))
      .where(isWanted)
      .orderBy(sql`${finding.severity}, ${appearance.position}, ${id}`)
      .execute();

    const appScanIds = new Set(findings.flatMap((each) => each.appScanId ?? []));
    return {
      apps: await readKnownApps(db, scan, [...appScanIds]),
      findings: scan.preview ? findings.map((each) => movedTo(new URL(scan.scanUrl), each)) : findings,
      retireJs: await readRetireJsFeed(db),
    };
  },
);

const movedTo = (preview: URL, finding: KnownFinding): KnownFinding => ({
  ...finding,
  affectedUrl: onOrigin(finding.affectedUrl, preview),
  locations: [...new Set(finding.locations.map((location) => onOrigin(location, preview)))],
});

/** The given ids that are neither the scan's findings nor their target's. */
export const findStrayFindings = operation(internal.findStrayFindings, async ({ input }, { db }) => {
  const { query, finding, appearance } = withFinding(db, appearancesIn(input.scanId));
  const strays = await kysely(db)
    .selectNoFrom(sql<string>`unnest(${input.findingIds}::uuid[])`.as('id'))
    .except(query.select(sql<string>`unnest(ARRAY[${appearance.id}, ${finding.id}])`.as('id')))
    .execute();
  return { strayIds: strays.map(({ id }) => id) };
});
