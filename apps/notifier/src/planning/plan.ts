import type { DeliveredEvent } from '@sortie/contracts';
import { chunksOf } from '@sortie/domain';
import { newId } from '@sortie/service-kit';
import type { Tx } from '../context.js';
import type { Integration } from '../generated/client.js';
import type { Subject } from '../notices/notice.js';

/** A message that an integration is to get. */
export interface Planned {
  /** What makes it the same message, however often it is planned. */
  cause: string;
  event: DeliveredEvent;
  subject: Subject;
}

/** A digest and the end of its scan share a cause, so that whichever is planned first is the one email. */
export const endOfScan = (scanId: string): string => `end of ${scanId}`;

const ROWS_PER_INSERT = 2000;

/** Queues them in the order given, but for those that were queued before. */
export async function queuePlanned(
  tx: Tx,
  { id }: Integration,
  planned: Planned[],
  occurredAt: Date,
): Promise<void> {
  for (const chunk of chunksOf(planned, ROWS_PER_INSERT)) {
    const rows = chunk.map(({ cause, event, subject }) => {
      const finding = subject.kind === 'finding' ? subject.finding : undefined;
      return { id: newId(), cause, event, subject, findingId: finding?.findingId, version: finding?.version };
    });
    await tx.$executeRaw`
      INSERT INTO deliveries (
        id, integration_id, cause, event, target_id, finding_id, finding_version, subject, occurred_at, due_at
      )
      SELECT
        id, ${id}::uuid, cause, event, (subject->'target'->>'id')::uuid, "findingId", version, subject,
        ${occurredAt}::timestamptz, ${occurredAt}::timestamptz
      FROM jsonb_to_recordset(${JSON.stringify(rows)}::text::jsonb)
        AS planned (id uuid, cause text, event text, subject jsonb, "findingId" uuid, version int)
      ON CONFLICT (integration_id, cause) DO NOTHING`;
  }
}
