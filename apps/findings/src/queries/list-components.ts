import { type ComponentSummary, routes } from '@sortie/contracts';
import { bestUpgrade, compareVersions, countSeverities, SEVERITIES, type Severity } from '@sortie/domain';
import { pageSummary, rowsOfPage } from '@sortie/service-kit';
import { sql } from 'kysely';
import { isKnownExploited } from '../advisories/risk.js';
import { operation, type Tx } from '../context.js';
import { ownerOf } from '../ownership.js';
import { type FINDINGS, withLatestAppearance } from '../store/select.js';
import { COUNT, countWhere, kysely, named } from '../store/sql.js';
import { matchingFindings } from './filters.js';

/** Findings of one package that are alike in all that its summary uses. */
interface Tally {
  targetId: string;
  severity: Severity;
  isFixed: boolean;
  version: string | null;
  fixedVersion: string | null;
  affectedVersions: string[];
  count: number;
  exploited: number;
}

type Package = Pick<ComponentSummary, 'name' | 'ecosystem'> & { tallies: Tally[] };

export const listComponents = operation(
  routes.findings.listComponents,
  async ({ input, caller }, context) => {
    const { db, clock } = context;
    const owner = await ownerOf(context, caller, input.targetId);
    const matching = matchingFindings(db, owner, input, clock.now()).selectAll();
    const { packages, total } = await readPage(db, matching, rowsOfPage(input));
    return { components: packages.map(summarise), ...pageSummary(input, total) };
  },
);

function talliesOf(tx: Tx, findings: typeof FINDINGS) {
  const { query, finding, appearance } = withLatestAppearance(tx, findings);
  const { component, affectedVersions } = appearance;
  const shared = {
    key: sql<string>`lower(${component}->>'name')`,
    ecosystem: sql<string | null>`lower(${component}->>'ecosystem')`,
    targetId: finding.targetId,
    severity: finding.severity,
    isFixed: sql<boolean>`${finding.userStatus} = 'fixed'`,
    version: sql<string | null>`${component}->>'version'`,
    fixedVersion: sql<string | null>`${component}->>'fixedVersion'`,
    affectedVersions,
  };
  const exploited = countWhere(isKnownExploited(finding));
  return query
    .select(named({ ...shared, name: sql<string>`min(${component}->>'name')`, count: COUNT, exploited }))
    .where(component, 'is not', null)
    .groupBy(Object.values(shared));
}

/** Those with more of a worse severity come first. */
const WORST_FIRST = sql.join([
  ...SEVERITIES.map((severity) => sql`sum(count) FILTER (WHERE severity = ${severity}) DESC NULLS LAST`),
  sql`key, ecosystem`,
]);

const PACKAGE = sql<Package>`json_build_object('name', min(name), 'ecosystem', ecosystem, 'tallies', json_agg(
  json_build_object(
    'targetId', target_id, 'severity', severity, 'isFixed', is_fixed, 'version', version,
    'fixedVersion', fixed_version, 'affectedVersions', affected_versions, 'count', count, 'exploited', exploited
  )
))`;

/** One statement, so that the page and its total agree, and the findings are read once. */
const readPage = (tx: Tx, findings: typeof FINDINGS, { skip, take }: { skip: number; take: number }) =>
  kysely(tx)
    .with('tallies', () => talliesOf(tx, findings))
    .selectNoFrom((db) => {
      const packages = db.selectFrom('tallies').groupBy(['key', 'ecosystem']);
      const page = packages.select(PACKAGE.as('package')).orderBy(WORST_FIRST).limit(take).offset(skip);
      return named({
        packages: sql<Package[]>`to_json(ARRAY${page})`,
        total: db.selectFrom(packages.select('key').as('packages')).select(COUNT.as('total')).$asScalar(),
      });
    })
    .executeTakeFirstOrThrow();

function summarise({ name, ecosystem, tallies }: Package): ComponentSummary {
  const unfixed = tallies.filter(({ isFixed }) => !isFixed);
  const fixes = unfixed.flatMap(({ version, fixedVersion, count }) =>
    fixedVersion === null ? [] : { version, fixedVersion, count },
  );
  return {
    name,
    ecosystem,
    affectedVersions: [...new Set(tallies.flatMap((tally) => tally.affectedVersions))].sort(compareVersions),
    findingsCount: countSeverities(tallies),
    knownExploitedCount: unfixed.reduce((sum, { exploited }) => sum + exploited, 0),
    targetIds: [...new Set(tallies.map(({ targetId }) => targetId))].sort(),
    upgrade: bestUpgrade(fixes),
    withoutFix: unfixed.reduce(
      (sum, { fixedVersion, count }) => sum + (fixedVersion === null ? count : 0),
      0,
    ),
  };
}
