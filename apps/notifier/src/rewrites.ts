import { maskStrings } from '@sortie/domain';
import { type Rewrite, rewriteRows } from '@sortie/service-kit';

/** From before results were masked on arrival: a scan's error, and what a destination quoted of a message. */
export const MASK_STORED_RESULTS: Rewrite[] = [
  rewriteRows({
    name: 'mask_deliveries',
    table: 'deliveries',
    select: 'subject',
    where: `coalesce(subject #>> '{data,error}', subject #>> '{scan,error}') IS NOT NULL`,
    batchSize: 1000,
    rewrite: (row) => maskStrings(row),
  }),
  rewriteRows({
    name: 'mask_attempts',
    table: 'attempts',
    select: 'error',
    where: 'error IS NOT NULL',
    batchSize: 1000,
    rewrite: (row) => maskStrings(row),
  }),
];
