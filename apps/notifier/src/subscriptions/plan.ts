import type { DeliveredEvent } from '@sortie/contracts';
import { chunksOf } from '@sortie/domain';
import { newId, rowsAs } from '@sortie/service-kit';
import { kysely, type Tx } from '../context.js';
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
const COLUMNS = {
  id: 'uuid',
  integrationId: 'uuid',
  cause: 'text',
  event: 'text',
  targetId: 'uuid',
  findingId: 'uuid',
  findingVersion: 'int',
  subject: 'jsonb',
  occurredAt: 'timestamptz',
};
const NAMES = Object.keys(COLUMNS) as (keyof typeof COLUMNS)[];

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
      return {
        id: newId(),
        integrationId: id,
        cause,
        event,
        targetId: subject.target.id,
        findingId: finding?.findingId ?? null,
        findingVersion: finding?.version ?? null,
        subject,
        occurredAt,
      };
    });
    await kysely(tx)
      .insertInto('deliveries')
      .columns([...NAMES, 'dueAt'])
      .expression((eb) =>
        eb.selectFrom(rowsAs('planned', rows, COLUMNS)).select([...NAMES, 'occurredAt as dueAt']),
      )
      .onConflict((queued) => queued.columns(['integrationId', 'cause']).doNothing())
      .execute();
  }
}
