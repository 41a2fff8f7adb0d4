import type { ScanScope } from '@sortie/contracts';
import { maskFields, maskText, maskUrl } from '@sortie/domain';
import { maskBytea, maskJson, type Rewrite, type RewriteClient, rewriteRows } from '@sortie/service-kit';

interface ExportRow {
  format: 'json' | 'csv';
  content: string;
}

export const WITHDRAWN = 'It may have held a secret that Sortie now masks. Ask for a new export.';

/** What was copied from results before they were masked on arrival. */
export const MASK_STORED_RESULTS: Rewrite[] = [
  rewriteRows<{ target_id: string; first_seen_at: string; title: string; location: string }>({
    name: 'mask_findings',
    table: 'findings',
    select: 'target_id, first_seen_at, title, location',
    batchSize: 1000,
    async rewrite(row, client) {
      const masked = maskFields(row, { title: maskText, location: maskText });
      if (masked !== row) await withdrawPdfsSince(row.first_seen_at, row.target_id, client);
      return masked;
    },
  }),
  rewriteRows<{ target_id: string; scope: ScanScope }>({
    name: 'mask_scan_scopes',
    table: 'scan_scopes',
    select: 'target_id, scope',
    batchSize: 200,
    async rewrite(row, client) {
      const scope = maskFields(row.scope, { scanUrl: maskUrl, warnings: maskText });
      if (scope !== row.scope) await withdrawPdfsSince(scope.endedAt, row.target_id, client);
      return { ...row, scope };
    },
  }),
  {
    // A scan that saw a finding again replaced its copy, which may have held a secret when the PDF was made.
    name: 'withdraw_outdated_pdfs',
    async nextBatch(client) {
      const hasReplacedCopy = `EXISTS (
        SELECT FROM findings JOIN scan_scopes ON scan_scopes.id = last_seen_scan_id
        WHERE findings.target_id = targets.id AND first_seen_at <= exports.created_at
          AND (scope ->> 'endedAt')::timestamptz > exports.created_at
      )`;
      await withdrawPdfs(client, hasReplacedCopy);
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

/** Only its file name tells an export's target. It has the domain as `toFileName` spells it, and may be cut. */
export const MAY_BE_ABOUT_TARGET = `targets.account_id = exports.account_id
  AND strpos(file_name, left(regexp_replace('-' || domain || '-', '[^A-Za-z0-9_.]+', '-', 'g'), 100)) > 0`;

/** A PDF that was made before a secret came cannot hold it. */
const withdrawPdfsSince = (since: string, targetId: string, client: RewriteClient) =>
  withdrawPdfs(client, 'targets.id = $2 AND exports.created_at >= $3', targetId, since);

/** A PDF can be neither searched nor masked. `condition` is SQL, never input. */
const withdrawPdfs = (client: RewriteClient, condition: string, ...values: string[]) =>
  client.query(
    `UPDATE exports SET status = 'failed', failure = $1, content = NULL, document = NULL FROM targets
     WHERE format = 'pdf' AND status <> 'failed' AND ${MAY_BE_ABOUT_TARGET} AND ${condition}`,
    [WITHDRAWN, ...values],
  );

/** Every cell is quoted, and is masked on its own. */
export const maskCsv = (csv: string, mask = maskText): string =>
  csv.replace(/"([^"]*(?:""[^"]*)*)"/g, (_, cell: string) => {
    const masked = mask(cell.replaceAll('""', '"'));
    return `"${masked.replaceAll('"', '""')}"`;
  });
