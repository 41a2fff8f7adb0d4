import type { JobEvent } from '@sortie/contracts';
import { maskStrings, type Source } from '@sortie/domain';
import { type Rewrite, rewriteRows } from '@sortie/service-kit';
import { maskEvents } from './mask-events.js';

/** What engines said before it was masked on arrival. */
export const MASK_STORED_RESULTS: Rewrite[] = [
  rewriteRows<{ events: string; source: Source }>({
    name: 'mask_result_batches',
    table: 'result_batches',
    key: ['scan_id', 'sequence'],
    select: `events,
      (SELECT json_build_object('engine', engine, 'scanUrl', scan_url) FROM scans WHERE id = scan_id) AS source`,
    batchSize: 5,
    async rewrite(row) {
      const masked = await maskEvents(JSON.parse(row.events) as JobEvent[], () =>
        Promise.resolve(row.source),
      );
      return { ...row, events: JSON.stringify(masked) };
    },
  }),
  rewriteRows({
    name: 'mask_scan_messages',
    table: 'scan_messages',
    select: 'data',
    where: `type <> 'status'`,
    batchSize: 1000,
    rewrite: (row) => maskStrings(row),
  }),
  rewriteRows({
    name: 'mask_scans',
    table: 'scans',
    select: 'warnings, agents, error',
    batchSize: 200,
    rewrite: (row) => maskStrings(row),
  }),
];
