import { maskStrings } from '@sortie/domain';
import { type Rewrite, rewriteRows } from '@sortie/service-kit';

/** From before results were masked on arrival: a scan's error, and what a destination quoted of a message. */
export const rewrites: Rewrite[] = [
  {
    name: 'mask_deliveries',
    table: 'deliveries',
    select: 'subject',
    where: `coalesce(subject #>> '{data,error}', subject #>> '{scan,error}') IS NOT NULL`,
  },
  { name: 'mask_attempts', table: 'attempts', select: 'error', where: 'error IS NOT NULL' },
].map((rows) => rewriteRows({ ...rows, batchSize: 1000, rewrite: (row) => maskStrings(row) }));
