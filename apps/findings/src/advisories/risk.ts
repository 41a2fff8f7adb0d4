// Looked up at each reading, so a feed changes no finding's row, and counts for them all from its commit.
import type { FeedName, Risk } from '@sortie/contracts';
import { type Expression, sql } from 'kysely';
import type { Fields } from '../store/sql.js';

interface WithIds {
  vulnerabilityIds: Expression<string[]>;
}

/** A feed's rows for these ids, as `entry`. The limit forces one index look-up for each, whatever the statistics say. */
const entriesIn = (table: 'kevEntries' | 'epssScores', { vulnerabilityIds }: WithIds) => sql`
  unnest(${vulnerabilityIds}) AS own_id,
  LATERAL (SELECT * FROM ${sql.table(table)} WHERE cve = own_id LIMIT 1) AS entry`;

const dateOf = (name: FeedName) =>
  sql<string | null>`(SELECT date FROM advisory_feeds WHERE name = ${sql.lit(name)})`;

export const isKnownExploited = (finding: WithIds) => sql<boolean>`
  (${finding.vulnerabilityIds} <> '{}' AND EXISTS (SELECT FROM ${entriesIn('kevEntries', finding)}))`;

export const exploitedIdsOf = (finding: WithIds) =>
  sql<string[]>`ARRAY(SELECT cve FROM ${entriesIn('kevEntries', finding)})`;

export const riskOf = (finding: WithIds): Fields<Risk> => ({
  knownExploited: isKnownExploited(finding),
  knownExploitedSince: sql`(SELECT to_char(min(added_on), 'YYYY-MM-DD') FROM ${entriesIn('kevEntries', finding)})`,
  kevDate: dateOf('kev'),
  epss: sql`(
    SELECT json_build_object('score', score, 'percentile', percentile, 'date', ${dateOf('epss')})
    FROM ${entriesIn('epssScores', finding)} ORDER BY score DESC, percentile DESC LIMIT 1
  )`,
});

/** The start of an ORDER BY. */
export const riskiestFirst = (finding: WithIds) => sql`
  ${isKnownExploited(finding)} DESC,
  CASE WHEN ${finding.vulnerabilityIds} <> '{}' THEN (SELECT max(score) FROM ${entriesIn('epssScores', finding)}) END
    DESC NULLS LAST`;
