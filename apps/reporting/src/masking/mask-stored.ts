import type { Document } from '@sortie/contracts';
import { maskFields, maskText, maskUrl } from '@sortie/domain';
import { type Rewrite, type RewriteClient, rewriteRows } from '@sortie/service-kit';
import type { ScanNote } from '../composition/scan-notes.js';
import { columnsOf } from '../stored.js';
import { freeNodeKey, maskDocument } from './mask-document.js';

interface TextRow {
  document: Document;
}

interface ReportRow extends TextRow {
  target_id: string;
  node_key: string;
}

/** A document may take megabytes. */
const DOCUMENTS_PER_BATCH = 5;

/** What was written from results before they were masked on arrival. */
export const MASK_STORED_RESULTS: Rewrite[] = [
  rewriteRows<{ note: ScanNote }>({
    name: 'mask_scans',
    table: 'scans',
    key: ['target_id', 'number'],
    select: 'note',
    batchSize: 200,
    rewrite: (row) => ({ ...row, note: maskFields(row.note, { scanUrl: maskUrl, warnings: maskText }) }),
  }),
  rewriteRows<ReportRow>({
    name: 'mask_reports',
    table: 'reports',
    select: 'document, target_id, node_key',
    batchSize: DOCUMENTS_PER_BATCH,
    rewrite: async (row, client) => ({ ...withMaskedText(row), node_key: await maskNodeKey(row, client) }),
  }),
  rewriteRows<TextRow>({
    name: 'mask_snapshots',
    table: 'snapshots',
    select: 'document',
    batchSize: DOCUMENTS_PER_BATCH,
    rewrite: withMaskedText,
  }),
  {
    // A text that was masked has a new digest, so only the PDFs of those that held no secret are left.
    name: 'drop_unmasked_prints',
    async nextBatch(client) {
      const { rowCount } = await client.query(`
        DELETE FROM prints WHERE digest IN (
          SELECT digest FROM prints EXCEPT SELECT digest FROM reports EXCEPT SELECT digest FROM snapshots LIMIT 100
        )`);
      return rowCount ? {} : undefined;
    },
  },
];

function withMaskedText<Row extends TextRow>(row: Row): Row {
  const document = maskDocument(row.document);
  return document === row.document ? row : { ...row, ...columnsOf(document) };
}

async function maskNodeKey(
  { target_id: targetId, node_key: key }: ReportRow,
  client: RewriteClient,
): Promise<string> {
  if (maskText(key) === key) return key;
  const { rows } = await client.query<{ key: string }>(
    'SELECT node_key AS key FROM reports WHERE target_id = $1',
    [targetId],
  );
  return freeNodeKey(
    maskText(key),
    rows.map((row) => row.key),
  );
}
