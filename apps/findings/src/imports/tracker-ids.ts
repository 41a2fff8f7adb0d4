// A finding keeps the ids that another tracker's files gave it, since its latest appearance may be a scanner's.
import { anyOf, rowsAs } from '@sortie/service-kit';
import { type NotNull, sql } from 'kysely';
import type { Settling } from '../lifecycle/settling.js';
import type { Appearance } from '../store/select.js';
import { inChunks, kysely, named } from '../store/sql.js';
import { withHistory } from './file-history.js';

const MAX_IDS = 1000;

export const idsInFile = ({ fileHistory }: Appearance, list: 'trackerIds' | 'joinedIds') => sql<string[]>`
  ARRAY(SELECT jsonb_path_query(${fileHistory}, ${sql.lit(`$[*].${list}[*]`)}) #>> '{}')`;

export const hasTrackerIds = ({ fileHistory }: Appearance) =>
  sql<boolean>`jsonb_path_exists(${fileHistory}, '$[*].trackerIds')`;

/** The newest come first. */
export async function recordTrackerIds({ tx, scan }: Settling): Promise<void> {
  const { query, finding, appearance } = withHistory(tx, scan);
  const given = idsInFile(appearance, 'trackerIds');
  const lacking = await query
    .select(named({ id: finding.id, given, stored: finding.trackerIds }))
    .where(sql<boolean>`NOT ${finding.trackerIds} @> ${given}`)
    .$narrowType<{ id: NotNull; stored: NotNull }>()
    .execute();

  for (const chunk of inChunks(lacking)) {
    const rows = chunk.map((each) => ({
      findingId: each.id,
      ids: [...new Set([...each.given, ...each.stored])].slice(0, MAX_IDS),
    }));
    await kysely(tx)
      .updateTable('targetFindings')
      .from(rowsAs('next', rows, { findingId: 'uuid', ids: 'text[]' }))
      .set((row) => ({ trackerIds: row.ref('next.ids') }))
      .where('id', '=', anyOf(chunk.map(({ id }) => id)))
      .whereRef('id', '=', 'findingId')
      .execute();
  }
}
