import { maskFields, maskText, maskUrl } from '@sortie/domain';
import { FLAG_OLD_COPIES } from '@sortie/projection';
import { maskBytea, maskJson, oncePerMaskingVersion, rewriteRows } from '@sortie/service-kit';
import { type Expression, expressionBuilder, type Kysely, sql } from 'kysely';
import type { DB } from '../generated/tables.js';

const eb = expressionBuilder<DB>();

const WITHDRAWN = 'It may have held a secret that Sortie now masks. Ask for a new export.';

/** What was copied from results of which an earlier release masked less. */
export const MASK_STORED_RESULTS = oncePerMaskingVersion([
  rewriteRows({
    name: 'mask_findings',
    table: 'findings',
    rows: eb.selectFrom('findings').select(['id', 'targetId', 'firstSeenAt', 'title', 'location']),
    batchSize: 1000,
    async rewrite(row, db) {
      const masked = maskFields(row, { title: maskText, location: maskText });
      if (masked !== row) await withdrawPdfs(db, mayHoldCopiesOf(row.targetId, row.firstSeenAt));
      return masked;
    },
  }),
  rewriteRows({
    name: 'mask_scan_scopes',
    table: 'scanScopes',
    rows: eb.selectFrom('scanScopes').selectAll(),
    batchSize: 200,
    async rewrite(row, db) {
      const scope = maskFields(row.scope, { scanUrl: maskUrl, warnings: maskText });
      if (scope !== row.scope) await withdrawPdfs(db, mayHoldCopiesOf(row.targetId, new Date(scope.endedAt)));
      return { scope };
    },
  }),
  {
    // A scan that saw a finding again replaced its copy, which may have held a secret when the PDF was made.
    name: 'withdraw_outdated_pdfs',
    async nextBatch(db) {
      const hasReplacedCopy = sql<boolean>`EXISTS (
        SELECT FROM findings JOIN scan_scopes ON scan_scopes.id = last_seen_scan_id
        WHERE findings.target_id = targets.id AND first_seen_at <= exports.created_at
          AND (scope ->> 'endedAt')::timestamptz > exports.created_at
      )`;
      await withdrawPdfs(db.withTables<DB>(), mayBeAboutTarget(hasReplacedCopy));
      return undefined;
    },
  },
  rewriteRows({
    name: 'mask_exports',
    table: 'exports',
    rows: eb.selectFrom('exports').select(['id', 'format', 'content']).where('format', '<>', 'pdf'),
    batchSize: 1,
    rewrite: ({ format, content }) => ({
      content: content && maskBytea(content, format === 'csv' ? maskCsv : maskJson),
    }),
  }),
  FLAG_OLD_COPIES,
]);

/** Only its file name tells an export's target. It has the domain as `toFileName` spells it, and may be cut. */
const mayBeAboutTarget = (condition: Expression<boolean>) => sql<boolean>`EXISTS (
  SELECT FROM targets WHERE targets.account_id = exports.account_id AND ${condition}
    AND strpos(file_name, left(regexp_replace('-' || domain || '-', '[^A-Za-z0-9_.]+', '-', 'g'), 100)) > 0
)`;

/** An export that was made before a secret came cannot hold it. */
export const mayHoldCopiesOf = (targetId: string, since: Date) =>
  mayBeAboutTarget(sql`targets.id = ${targetId} AND exports.created_at >= ${since}`);

/** A PDF can be neither searched nor masked. */
export const withdrawPdfs = (db: Kysely<DB>, condition: Expression<boolean>) =>
  db
    .updateTable('exports')
    .set({ status: 'failed', failure: WITHDRAWN, content: null, document: null })
    .where('format', '=', 'pdf')
    .where('status', '<>', 'failed')
    .where(condition)
    .execute();

/** Every cell is quoted, and is masked on its own. */
export const maskCsv = (csv: string, mask = maskText): string =>
  csv.replace(/"([^"]*(?:""[^"]*)*)"/g, (_, cell: string) => {
    const masked = mask(cell.replaceAll('""', '"'));
    return `"${masked.replaceAll('"', '""')}"`;
  });
