import type { JobEvent } from '@sortie/contracts';
import { maskStrings } from '@sortie/domain';
import { oncePerMaskingVersion, rewriteRows } from '@sortie/service-kit';
import { expressionBuilder } from 'kysely';
import type { DB } from '../generated/tables.js';
import { maskEvents } from './mask-events.js';

const eb = expressionBuilder<DB>();

/** What engines said, of which an earlier release masked less. */
export const MASK_STORED_RESULTS = oncePerMaskingVersion([
  rewriteRows({
    name: 'mask_result_batches',
    table: 'resultBatches',
    key: ['scanId', 'sequence'],
    rows: eb.selectFrom('resultBatches').selectAll(),
    batchSize: 5,
    async rewrite({ events, scanId }, db) {
      const source = db.selectFrom('scans').select(['engine', 'scanUrl']).where('id', '=', scanId);
      const masked = await maskEvents(JSON.parse(events) as JobEvent[], () =>
        source.executeTakeFirstOrThrow(),
      );
      return { events: JSON.stringify(masked) };
    },
  }),
  rewriteRows({
    name: 'mask_scan_messages',
    table: 'scanMessages',
    rows: eb.selectFrom('scanMessages').select(['id', 'data']).where('type', '<>', 'status'),
    batchSize: 1000,
    rewrite: (row) => maskStrings(row),
  }),
  rewriteRows({
    name: 'mask_scans',
    table: 'scans',
    rows: eb.selectFrom('scans').select(['id', 'warnings', 'agents', 'error']),
    batchSize: 200,
    rewrite: (row) => maskStrings(row),
  }),
]);
