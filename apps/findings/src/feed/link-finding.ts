import { events } from '@sortie/contracts';
import { consumer } from '../context.js';

/** Keeps each integration's newest ticket or page. One statement, so that two integrations' cannot lose each other. */
export const onFindingLinked = consumer(events.findingLinked, async ({ accountid, data }, { db }) => {
  await db.$executeRaw`
    UPDATE target_findings SET external_refs = (
      SELECT jsonb_agg(ref ORDER BY ref->>'createdAt') FROM (
        SELECT DISTINCT ON (ref->>'integrationId') ref
        FROM jsonb_array_elements(external_refs || ${JSON.stringify([data.externalRef])}::text::jsonb) AS ref
        ORDER BY ref->>'integrationId', ref->>'createdAt' DESC
      ) AS newest
    )
    WHERE id = ${data.findingId}::uuid AND account_id = ${accountid}::uuid`;
});
