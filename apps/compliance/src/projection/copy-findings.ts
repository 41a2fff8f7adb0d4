import type { SnapshotFinding } from '@sortie/contracts';
import { chunksOf } from '@sortie/domain';
import { rowsAs } from '@sortie/service-kit';
import { sql } from 'kysely';
import { kysely, type Tx } from '../context.js';
import type { Finding } from '../generated/tables.js';

/** A few megabytes of JSON. */
const FINDINGS_PER_STATEMENT = 5000;

const TYPES = {
  ...{ id: 'uuid', targetId: 'uuid', title: 'text', severity: 'severity', cweId: 'text', location: 'text' },
  ...{ firstSeenAt: 'timestamptz', lastSeenScanId: 'uuid', userStatus: 'user_status', transitions: 'jsonb' },
  ...{ isShownGone: 'boolean', manualRetest: 'jsonb', dismissal: 'jsonb', dismissedAs: 'severity' },
  ...{ acceptedBy: 'text', acceptedAt: 'timestamptz', acceptedUntil: 'timestamptz', acceptanceNote: 'text' },
} satisfies Record<keyof Finding, string>;
const COLUMNS = Object.keys(TYPES) as (keyof Finding)[];

/** Rows that are the same are left alone. A target never loses a finding. */
export async function copyFindings(tx: Tx, targetId: string, findings: SnapshotFinding[]): Promise<void> {
  for (const chunk of chunksOf(findings, FINDINGS_PER_STATEMENT)) {
    const rows = chunk.map(({ acceptance, order, ...finding }) => ({
      ...finding,
      targetId,
      acceptedBy: acceptance?.by,
      acceptedAt: acceptance?.at,
      acceptanceNote: acceptance?.note,
    }));
    await kysely(tx)
      .insertInto('findings')
      .columns(COLUMNS)
      .expression((eb) => eb.selectFrom(rowsAs('given', rows, TYPES)).select(COLUMNS))
      .onConflict((conflict) =>
        conflict
          .column('id')
          .doUpdateSet((eb) => Object.fromEntries(COLUMNS.map((name) => [name, eb.ref(`excluded.${name}`)])))
          .where(sql.table('findings'), 'is distinct from', sql.table('excluded')),
      )
      .execute();
  }
}
