import { z } from 'zod';
import { count } from '../fields.js';
import { MEBIBYTE } from '../operation.js';
import { scanWarning } from './scan.js';

/** As it is sent, and again once it is unpacked. */
export const MAX_IMPORT_BYTES = 256 * MEBIBYTE;

export const IMPORT_FORMATS = [
  'sarif',
  'nuclei-jsonl',
  'nuclei-json',
  'zap-json',
  'zap-xml',
  'burp-xml',
  'csv',
  'sortie-json',
] as const;
export type ImportFormat = (typeof IMPORT_FORMATS)[number];

/** A tool's name alone stands for any of its formats. */
export const FORMAT_HINTS = [...IMPORT_FORMATS, 'nuclei', 'zap', 'burp', 'sortie', 'json'] as const;
export type FormatHint = (typeof FORMAT_HINTS)[number];

export const importSummary = z
  .object({
    format: z.enum(IMPORT_FORMATS),
    parsed: count.describe("The file's results, before those with one identity are merged."),
    new: count,
    seenAgain: count.describe('Findings that the target had already, reopened ones included.'),
    reopened: count,
    closed: count,
    warnings: z.array(scanWarning),
  })
  .meta({ id: 'ImportSummary' });
export type ImportSummary = z.infer<typeof importSummary>;

/** What an import's scan has in place of an engine's name. */
export const IMPORT_ENGINE = 'import';
