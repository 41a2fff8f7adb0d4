import { maskFields, maskStrings, maskText } from '@sortie/domain';
import { type Rewrite, rewriteRows } from '../database/rewrite.js';

/** Events carry a finding's title and a scan's error, which were once stored unmasked. */
export const MASK_STORED_EVENTS: Rewrite[] = [
  rewriteRows<{ envelope: { data: { title?: string; error?: string | null } } }>({
    name: 'mask_outbox',
    table: 'kit.outbox',
    key: ['position'],
    select: 'envelope',
    where: `coalesce(envelope #>> '{data,title}', envelope #>> '{data,error}') IS NOT NULL`,
    batchSize: 1000,
    rewrite: (row) => maskStrings(row),
  }),
  rewriteRows<{ payload: string; error: string }>({
    name: 'mask_parked_messages',
    table: 'kit.parked_messages',
    key: ['consumer', 'payload_hash'],
    select: 'payload, error',
    batchSize: 20,
    rewrite: (row) => maskFields(row, { payload: maskBytea(maskJson), error: maskText }),
  }),
];

/** Masks the UTF-8 text in a `bytea`, as JSON spells that. */
export const maskBytea =
  (mask: (text: string) => string) =>
  (bytea: string): string => {
    const text = Buffer.from(bytea.slice('\\x'.length), 'hex').toString();
    const masked = mask(text);
    return masked === text ? bytea : `\\x${Buffer.from(masked).toString('hex')}`;
  };

/** String by string, since a mask across their quotes would break it. What is no JSON is masked as text. */
export function maskJson(json: string): string {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    return maskText(json);
  }
  const masked = maskStrings(value);
  return masked === value ? json : JSON.stringify(masked);
}
