import { chunksOf } from '@sortie/domain';
import type { z } from 'zod';

const ROWS_PER_BATCH = 10_000;

/** A feed's file, checked and ready to store. */
export interface Reading {
  date: string | null;
  entries: number;
  /** JSON lists of its table's rows. Text passes between threads many times faster than objects do. */
  batches: string[];
  /** For a feed that has no table. */
  content?: string;
}

/** A fault of the file, as the end of a sentence. It never quotes the file's values. */
export class FeedError extends Error {
  override readonly name = 'FeedError';

  constructor(
    message: string,
    readonly code: 'invalid_file' | 'payload_too_large' = 'invalid_file',
  ) {
    super(message);
  }
}

export const toBatches = (rows: object[]): string[] =>
  chunksOf(rows, ROWS_PER_BATCH).map((chunk) => JSON.stringify(chunk));

export function parseObject(text: string): object {
  if (!/^\s*\{/.test(text)) throw new FeedError('it is not a JSON object');
  try {
    return JSON.parse(text) as object;
  } catch {
    throw new FeedError('its JSON is damaged or cut short');
  }
}

/** `place` says where in the file the value is. */
export function check<Value>(schema: z.ZodType<Value>, value: unknown, place: string): Value {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  // Deeper keys may be the file's own.
  const field = parsed.error.issues[0]?.path[0];
  throw new FeedError(
    `${place} ${field === undefined ? 'is not an object' : `has no valid "${String(field)}"`}`,
  );
}
