import { type FindingMessage, internal } from '@sortie/contracts';
import { operation } from '../context.js';
import { iso } from './fragments.js';

/** For a scan's message stream, in the order found. Where they do not all fit, the worst are chosen. */
export const listUnannouncedFindings = operation(
  internal.listUnannouncedFindings,
  ({ input: { scanId, announcedIds, limit } }, { db }) => db.$queryRaw<FindingMessage[]>`
    SELECT id, severity::text, title, agent, ${iso('created_at')} AS timestamp
    FROM (
      SELECT id, severity, title, agent, position, created_at FROM scan_findings
      WHERE scan_id = ${scanId}::uuid AND id <> ALL (${announcedIds}::uuid[]) ORDER BY severity, position LIMIT ${limit}
    ) AS worst
    ORDER BY position`,
);
