import type { ScanScope } from '@sortie/contracts';
import { maskFields, maskText } from '@sortie/domain';
import { maskBytea, maskJson, type Rewrite, type RewriteClient, rewriteRows } from '@sortie/service-kit';

interface ExportRow {
  format: 'json' | 'csv';
  content: string;
}

const WITHDRAWN = 'It may have held a secret that Sortie now masks. Ask for a new export.';

/** What was copied from results before they were masked on arrival. */
export const MASK_STORED_RESULTS: Rewrite[] = [
  rewriteRows<{ target_id: string; title: string; location: string }>({
    name: 'mask_findings',
    table: 'findings',
    select: 'target_id, title, location',
    batchSize: 1000,
    async rewrite(row, client) {
      const masked = maskFields(row, { title: maskText, location: maskText });
      if (masked !== row) await withdrawPdfsAbout(row.target_id, client);
      return masked;
    },
  }),
  rewriteRows<{ target_id: string; scope: ScanScope }>({
    name: 'mask_scan_scopes',
    table: 'scan_scopes',
    select: 'target_id, scope',
    batchSize: 200,
    async rewrite(row, client) {
      const scope = maskFields(row.scope, { warnings: maskText });
      if (scope !== row.scope) await withdrawPdfsAbout(row.target_id, client);
      return { ...row, scope };
    },
  }),
  {
    // A later scan may have replaced a copy that held a secret when the PDF was made.
    name: 'withdraw_outdated_pdfs',
    async nextBatch(client) {
      const isOutdated = `created_at < (
        SELECT max((scope ->> 'endedAt')::timestamptz) FROM scan_scopes JOIN targets ON targets.id = target_id
        WHERE targets.account_id = exports.account_id
      )`;
      await withdrawPdfs(client, isOutdated);
      return undefined;
    },
  },
  rewriteRows<ExportRow>({
    name: 'mask_exports',
    table: 'exports',
    select: 'format, content',
    where: `format <> 'pdf'`,
    batchSize: 1,
    rewrite: (row) => maskFields(row, { content: maskBytea(row.format === 'csv' ? maskCsv : maskJson) }),
  }),
];

/** An export names only its account. */
const withdrawPdfsAbout = (targetId: string, client: RewriteClient) =>
  withdrawPdfs(client, 'account_id = (SELECT account_id FROM targets WHERE id = $2)', targetId);

/** A PDF can be neither searched nor masked. `condition` is SQL, never input. */
const withdrawPdfs = (client: RewriteClient, condition: string, ...values: string[]) =>
  client.query(
    `UPDATE exports SET status = 'failed', failure = $1, content = NULL, document = NULL
     WHERE format = 'pdf' AND status <> 'failed' AND ${condition}`,
    [WITHDRAWN, ...values],
  );

/** Every cell is quoted, and is masked on its own. */
const maskCsv = (csv: string): string =>
  csv.replace(/"([^"]*(?:""[^"]*)*)"/g, (_, cell: string) => {
    const masked = maskText(cell.replaceAll('""', '"'));
    return `"${masked.replaceAll('"', '""')}"`;
  });
