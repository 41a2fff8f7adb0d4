import { internal } from '@sortie/contracts';
import { MASK } from '@sortie/domain';
import { anyOf } from '@sortie/service-kit';
import { type Expression, sql } from 'kysely';
import { operation } from '../context.js';
import { columnsOf, fieldsOf, kysely } from '../store/sql.js';

const MAX_STEPS = 20;
const MAX_LOCATIONS = 10;
/** For a step or a URL. */
const MAX_LINE_LENGTH = 1000;

const cut = (text: Expression<string>, maxLength: number) =>
  sql<string>`CASE WHEN length(${text}) > ${maxLength} THEN left(${text}, ${maxLength - 1}) || '…' ELSE ${text} END`;

const cutItem = cut(sql.ref('item'), MAX_LINE_LENGTH);

const cutList = (list: Expression<string[]>, maxItems: number) =>
  sql<string[]>`ARRAY(SELECT ${cutItem} FROM unnest(${list}[1:${maxItems}]) AS item)`;

/** Cut in the database, since one finding may hold megabytes. */
export const readExcerpts = operation(
  internal.readExcerpts,
  ({ input: { appearanceIds, maxLength } }, { db }) => {
    const whole = columnsOf('scanFindings');
    const fields = fieldsOf(internal.readExcerpts.output.element, {
      ...whole,
      appearanceId: whole.id,
      description: cut(whole.description, maxLength),
      evidence: cut(whole.evidence, maxLength),
      remediation: cut(whole.remediation, maxLength),
      affectedUrl: cut(whole.affectedUrl, MAX_LINE_LENGTH),
      reproduction: cutList(whole.reproduction, MAX_STEPS),
      locations: cutList(whole.locations, MAX_LOCATIONS),
      locationCount: sql`cardinality(locations)`,
      isCut: sql`greatest(length(description), length(evidence), length(remediation)) > ${maxLength}
      OR cardinality(reproduction) > ${MAX_STEPS}
      OR EXISTS (SELECT FROM unnest(reproduction) AS step WHERE length(step) > ${MAX_LINE_LENGTH})`,
    });
    return kysely(db)
      .selectFrom('scanFindings')
      .select(fields)
      .where('id', '=', anyOf(appearanceIds))
      .execute();
  },
);

export const listShownTexts = operation(internal.listShownTexts, async ({ input: { targetId } }, { db }) => {
  const shown = sql`ARRAY[title, affected_url, location] || locations[1:${MAX_LOCATIONS}]`;
  const texts = kysely(db)
    .selectFrom('scanFindings')
    .crossJoinLateral(sql<{ item: string }>`unnest(${shown})`.as('item'))
    .where('targetId', '=', targetId);
  const firstMasked = await texts
    .select('createdAt')
    .where('item', 'like', `%${MASK}%`)
    .orderBy('createdAt')
    .limit(1)
    .executeTakeFirst();
  if (!firstMasked) return null;
  const rows = await texts.select(cutItem.as('text')).distinct().execute();
  return { texts: rows.map(({ text }) => text), maskedSince: firstMasked.createdAt.toISOString() };
});
