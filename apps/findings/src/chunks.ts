import { chunksOf } from '@sortie/domain';

/** Few enough rows that reading or writing them does not hold up the process's other requests. */
export const ROWS_PER_CHUNK = 2000;

export const inChunks = <Item>(items: readonly Item[]): Item[][] => chunksOf(items, ROWS_PER_CHUNK);
