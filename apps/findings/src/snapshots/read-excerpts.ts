import { type Excerpt, internal } from '@sortie/contracts';
import { operation } from '../context.js';
import { Prisma } from '../generated/client.js';

const MAX_STEPS = 20;
const MAX_LOCATIONS = 10;
/** For a step or a URL. */
const MAX_LINE_LENGTH = 1000;

/** The argument is SQL, never input. */
const cut = (column: string, maxLength: number) => {
  const text = Prisma.raw(column);
  return Prisma.sql`CASE WHEN length(${text}) > ${maxLength}::int THEN left(${text}, ${maxLength - 1}::int) || '…' ELSE ${text} END`;
};

/** Cut in the database, since one finding may hold megabytes. */
export const readExcerpts = operation(
  internal.readExcerpts,
  ({ input: { appearanceIds, maxLength } }, { db }) => db.$queryRaw<Excerpt[]>`
    SELECT
      id AS "appearanceId", tool, method, cvss_vector AS "cvssVector", ${cut('affected_url', MAX_LINE_LENGTH)} AS "affectedUrl",
      ${cut('description', maxLength)} AS description, ${cut('evidence', maxLength)} AS evidence,
      ${cut('remediation', maxLength)} AS remediation,
      ARRAY(SELECT ${cut('step', MAX_LINE_LENGTH)} FROM unnest(reproduction[1:${MAX_STEPS}]) AS step) AS reproduction,
      ARRAY(SELECT ${cut('url', MAX_LINE_LENGTH)} FROM unnest(locations[1:${MAX_LOCATIONS}]) AS url) AS locations,
      cardinality(locations) AS "locationCount",
      greatest(length(description), length(evidence), length(remediation)) > ${maxLength}::int
        OR cardinality(reproduction) > ${MAX_STEPS}::int
        OR EXISTS (SELECT FROM unnest(reproduction) AS step WHERE length(step) > ${MAX_LINE_LENGTH}::int) AS "isCut"
    FROM scan_findings WHERE id = ANY (${appearanceIds}::uuid[])`,
);
