import { anyOf, rowsAs } from '@sortie/service-kit';
import { sql } from 'kysely';
import type { Tx } from '../context.js';
import {
  appearanceById,
  APPEARANCES,
  appearancesIn,
  type Finding,
  locationsOf,
  withFinding,
} from '../store/select.js';
import { eb, inChunks, kysely, named } from '../store/sql.js';
import { isFixedInFile } from '../store/status.js';
import { nextLocations, undoesProof } from './next-locations.js';
import type { Settling } from './settling.js';

/** The appearances of findings that have appeared before, and where those were until now. */
function seenAgain(tx: Tx, appearances: typeof APPEARANCES) {
  const { query, appearance, ...joined } = withFinding(tx, appearances);
  const finding = joined.finding as Finding;
  const latest = appearanceById(finding.latestAppearanceId).clearSelect().select('locations');
  const locations = locationsOf(finding, { locations: latest.$asScalar() });
  return { query: query.where(finding.appearanceCount, '>', 0), finding, appearance, locations };
}

/** Updates the locations of the findings that a scan saw elsewhere than before. It must run before they appear. */
export async function trackLocations({ tx, scan, evidence }: Settling): Promise<void> {
  const { query, finding, appearance, locations } = seenAgain(tx, appearancesIn(scan.id));
  const moved = await query
    .select(named({ id: appearance.id }))
    .where(eb.not(isFixedInFile(appearance)))
    .where(appearance.locations, '<>', locations)
    .execute();

  const { id, engine, login, lastSeenAt, verifiedAt } = finding;
  const { tool, rule, method, parameter, createdAt: seenAt, locations: seenIn } = appearance;
  const isCode = sql<boolean>`${appearance.scope} = 'code'`;
  for (const chunk of inChunks(moved.map((each) => each.id))) {
    const findings = await seenAgain(tx, APPEARANCES.where('id', '=', anyOf(chunk)))
      .query.select(named({ id, engine, login, lastSeenAt, verifiedAt, locations }))
      .select(named({ tool, rule, method, parameter, isCode, seenAt, seenIn }))
      .execute();

    const rows = findings.map((each) => ({
      id: each.id,
      locations: nextLocations(each, evidence),
      isUnproven: undoesProof(each, evidence),
    }));
    await kysely(tx)
      .updateTable('targetFindings')
      .from(rowsAs('next', rows, { id: 'uuid', locations: 'text[]', isUnproven: 'boolean' }))
      .set((row) => ({
        locations: row.ref('next.locations'),
        presence: sql`CASE WHEN ${row.ref('isUnproven')} THEN 'not_retested' ELSE presence END`,
        verifiedAt: sql`CASE WHEN NOT ${row.ref('isUnproven')} THEN verified_at END`,
      }))
      .whereRef('targetFindings.id', '=', 'next.id')
      .execute();
  }
}
