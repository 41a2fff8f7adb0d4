import { maskStrings } from '@sortie/domain';
import { oncePerMaskingVersion, rewriteRows } from '@sortie/service-kit';
import { expressionBuilder, sql } from 'kysely';
import type { DB } from './generated/tables.js';

const eb = expressionBuilder<DB>();

/** What an earlier release masked less of: a scan's error, and what a destination quoted of a message. */
export const rewrites = oncePerMaskingVersion([
  rewriteRows({
    name: 'mask_deliveries',
    table: 'deliveries',
    rows: eb
      .selectFrom('deliveries')
      .select(['id', 'subject'])
      .where(sql`coalesce(subject #>> '{data,error}', subject #>> '{scan,error}')`, 'is not', null),
    batchSize: 1000,
    rewrite: (row) => maskStrings(row),
  }),
  rewriteRows({
    name: 'mask_attempts',
    table: 'attempts',
    rows: eb.selectFrom('attempts').select(['id', 'error']).where('error', 'is not', null),
    batchSize: 1000,
    rewrite: (row) => maskStrings(row),
  }),
]);
