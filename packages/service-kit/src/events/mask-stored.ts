import { MASKING_VERSION, maskStrings, maskText, tryJson } from '@sortie/domain';
import { expressionBuilder, sql } from 'kysely';
import { type Rewrite, rewriteRows } from '../database/rewrite.js';
import type { EventTables } from '../tables.js';

const eb = expressionBuilder<EventTables>();

/**
 * Names rewrites after the version of the masking, so that they are made again when it recognises more. A database that
 * has missed several versions gets only the latest. Each must therefore suit rows that any release stored, masked or not.
 */
export const oncePerMaskingVersion = (rewrites: Rewrite[]): Rewrite[] =>
  rewrites.map((rewrite) => ({ ...rewrite, name: `${rewrite.name}_v${MASKING_VERSION}` }));

/** Events carry a finding's title and a scan's error, of which an earlier release masked less. */
export const MASK_STORED_EVENTS = oncePerMaskingVersion([
  rewriteRows({
    name: 'mask_outbox',
    table: 'kit.outbox',
    key: ['position'],
    rows: eb
      .selectFrom('kit.outbox')
      .select(['position', 'envelope'])
      .where(sql`coalesce(envelope #>> '{data,title}', envelope #>> '{data,error}')`, 'is not', null),
    batchSize: 1000,
    rewrite: (row) => maskStrings(row),
  }),
  rewriteRows({
    name: 'mask_parked_messages',
    table: 'kit.parkedMessages',
    key: ['consumer', 'payloadHash'],
    rows: eb.selectFrom('kit.parkedMessages').selectAll(),
    batchSize: 20,
    rewrite: ({ payload, error }) => ({ payload: maskBytea(payload, maskJson), error: maskText(error) }),
  }),
]);

/** Masks the UTF-8 text in a `bytea`. Gives the same object if it holds no secret. */
export function maskBytea<Bytes extends Uint8Array>(bytes: Bytes, mask: (text: string) => string) {
  const text = Buffer.from(bytes).toString();
  const masked = mask(text);
  return masked === text ? bytes : Buffer.from(masked);
}

/** String by string, since a mask across their quotes would break it. What is no JSON is masked as text. */
export function maskJson(json: string): string {
  const value = tryJson(json);
  if (value === undefined) return maskText(json);
  const masked = maskStrings(value);
  return masked === value ? json : JSON.stringify(masked);
}
