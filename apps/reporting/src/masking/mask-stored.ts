import type { Document } from '@sortie/contracts';
import { maskFields, maskText, maskUrl } from '@sortie/domain';
import { FLAG_OLD_COPIES } from '@sortie/projection';
import { oncePerMaskingVersion, rewriteRows } from '@sortie/service-kit';
import { expressionBuilder, sql } from 'kysely';
import type { DB } from '../generated/tables.js';
import { columnsOf } from '../stored.js';
import { freeNodeKey, maskDocument } from './mask-document.js';

const eb = expressionBuilder<DB>();

/** A document may take megabytes. */
const DOCUMENTS_PER_BATCH = 5;

/** What was written from results of which an earlier release masked less. */
export const MASK_STORED_RESULTS = oncePerMaskingVersion([
  rewriteRows({
    name: 'mask_scans',
    table: 'scans',
    key: ['targetId', 'number'],
    rows: eb.selectFrom('scans').selectAll(),
    batchSize: 200,
    rewrite: ({ note }) => ({ note: maskFields(note, { scanUrl: maskUrl, warnings: maskText }) }),
  }),
  rewriteRows({
    name: 'mask_reports',
    table: 'reports',
    rows: eb.selectFrom('reports').select(['id', 'document', 'targetId', 'nodeKey']),
    batchSize: DOCUMENTS_PER_BATCH,
    async rewrite(row, db) {
      const nodeKey = maskText(row.nodeKey);
      if (nodeKey === row.nodeKey) return maskedText(row);
      const others = await db
        .selectFrom('reports')
        .select('nodeKey')
        .where('targetId', '=', row.targetId)
        .execute();
      const taken = others.map((other) => other.nodeKey);
      return { ...maskedText(row), nodeKey: freeNodeKey(nodeKey, taken) };
    },
  }),
  rewriteRows({
    name: 'mask_snapshots',
    table: 'snapshots',
    rows: eb.selectFrom('snapshots').select(['id', 'document']),
    batchSize: DOCUMENTS_PER_BATCH,
    rewrite: maskedText,
  }),
  {
    // A text that was masked has a new digest, so only the PDFs of those that held no secret are left.
    name: 'drop_unmasked_prints',
    async nextBatch(db) {
      const { numAffectedRows } = await sql`
        DELETE FROM prints WHERE digest IN (
          SELECT digest FROM prints EXCEPT SELECT digest FROM reports EXCEPT SELECT digest FROM snapshots LIMIT 100
        )`.execute(db);
      return numAffectedRows ? {} : undefined;
    },
  },
  FLAG_OLD_COPIES,
]);

function maskedText(row: { document: Document }) {
  const document = maskDocument(row.document);
  return document === row.document ? {} : { ...columnsOf(document), document };
}
