import { IMPORT_ENGINE, internal } from '@sortie/contracts';
import { MASK } from '@sortie/domain';
import { anyOf } from '@sortie/service-kit';
import { sql } from 'kysely';
import { operation } from '../context.js';
import type { ScanFinding } from '../generated/tables.js';
import { kysely } from '../store/sql.js';

const MAX_STEPS = 20;
const MAX_LOCATIONS = 10;
/** For a step or a URL. */
const MAX_LINE_LENGTH = 1000;

const cut = (column: keyof ScanFinding | 'item', maxLength: number) =>
  sql<string>`CASE WHEN length(${sql.ref(column)}) > ${maxLength} THEN left(${sql.ref(column)}, ${maxLength - 1}) || '…' ELSE ${sql.ref(column)} END`;

const cutList = (column: 'reproduction' | 'locations', maxItems: number) =>
  sql<
    string[]
  >`ARRAY(SELECT ${cut('item', MAX_LINE_LENGTH)} FROM unnest(${sql.ref(column)}[1:${maxItems}]) AS item)`.as(
    column,
  );

/** Cut in the database, since one finding may hold megabytes. */
export const readExcerpts = operation(
  internal.readExcerpts,
  ({ input: { appearanceIds, maxLength } }, { db }) =>
    kysely(db)
      .selectFrom('scanFindings')
      .select(['id as appearanceId', 'tool', 'method', 'cvssVector'])
      .select(
        (['description', 'evidence', 'remediation'] as const).map((text) => cut(text, maxLength).as(text)),
      )
      .select((eb) => [
        cut('affectedUrl', MAX_LINE_LENGTH).as('affectedUrl'),
        cutList('reproduction', MAX_STEPS),
        cutList('locations', MAX_LOCATIONS),
        eb.fn<number>('cardinality', ['locations']).as('locationCount'),
        sql<boolean>`greatest(length(description), length(evidence), length(remediation)) > ${maxLength}
        OR cardinality(reproduction) > ${MAX_STEPS}
        OR EXISTS (SELECT FROM unnest(reproduction) AS step WHERE length(step) > ${MAX_LINE_LENGTH})`.as(
          'isCut',
        ),
      ])
      .where('id', '=', anyOf(appearanceIds))
      .execute(),
);

export const listShownTexts = operation(internal.listShownTexts, async ({ input: { targetId } }, { db }) => {
  const texts = kysely(db)
    .selectFrom('scanFindings')
    .crossJoinLateral(
      sql<{
        item: string;
      }>`unnest(ARRAY[title, affected_url, location] || locations[1:${MAX_LOCATIONS}])`.as<'shown'>(
        sql`shown (item)`,
      ),
    )
    .where('targetId', '=', targetId);
  // Imports were always masked on arrival.
  const firstMasked = await texts
    .select('createdAt')
    .where('item', 'like', `%${MASK}%`)
    .where((eb) =>
      eb(eb.selectFrom('scans').select('engine').whereRef('id', '=', 'scanId'), '<>', IMPORT_ENGINE),
    )
    .orderBy('createdAt')
    .limit(1)
    .executeTakeFirst();
  if (!firstMasked) return null;
  const rows = await texts.select(cut('item', MAX_LINE_LENGTH).as('text')).distinct().execute();
  return { texts: rows.map(({ text }) => text), maskedSince: firstMasked.createdAt.toISOString() };
});
