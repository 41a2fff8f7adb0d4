import { IMPORT_ENGINE } from '@sortie/contracts';
import {
  findingMasker,
  type FindingTexts,
  maskFields,
  maskFinding,
  maskName,
  maskUrl,
  ruleOf,
} from '@sortie/domain';
import { type Rewrite, type RewriteClient, rewriteRows } from '@sortie/service-kit';

type Wording = Pick<FindingTexts, 'title' | 'scope'> & { locations: string[] };

/** With the rest of `FindingTexts` under its own names. */
interface FindingRow extends Wording {
  id: string;
  target_id: string;
  affected_url: string;
  rule_id: string | null;
  cwe_id: string | null;
  rule: string;
  location: string;
}

const WORDING = 'title, scope, description, evidence, reproduction, remediation, locations';

/** A URL is masked with the help of its finding's other texts, which may show that part of it is a secret. */
const findingWithId = (id: string) => `(
  SELECT to_json(found) FROM (
    SELECT ${WORDING}, affected_url AS "affectedUrl", rule_id AS "ruleId" FROM scan_findings WHERE id = ${id}
  ) AS found
) AS finding`;

/** What engines reported before it was masked on arrival. The first two must read findings that are still unmasked. */
export const MASK_STORED_RESULTS: Rewrite[] = [
  rewriteRows<{ locations: string[]; finding: FindingTexts }>({
    name: 'mask_target_findings',
    table: 'target_findings',
    select: `locations, ${findingWithId('latest_appearance_id')}`,
    where: `locations <> '{}'`,
    batchSize: 100,
    rewrite(row) {
      const { locations } = maskFinding({ ...row.finding, locations: row.locations });
      return locations === row.locations ? row : { ...row, locations: [...new Set(locations)] };
    },
  }),
  rewriteRows<{ uncovered_url: string; finding: FindingTexts }>({
    name: 'mask_verdicts',
    table: 'verdicts',
    key: ['scan_id', 'appearance_id'],
    select: `uncovered_url, ${findingWithId('appearance_id')}`,
    where: 'uncovered_url IS NOT NULL',
    batchSize: 100,
    rewrite: (row) => ({ ...row, uncovered_url: maskUrl(row.uncovered_url, findingMasker(row.finding)) }),
  }),
  rewriteRows<FindingRow>({
    name: 'mask_scan_findings',
    table: 'scan_findings',
    select: `${WORDING}, target_id, affected_url, rule_id, cwe_id, rule, location, tool, method, parameter, anchor, agent`,
    where: `(SELECT engine FROM scans WHERE id = scan_id) <> '${IMPORT_ENGINE}'`,
    batchSize: 100,
    rewrite: maskFindingRow,
  }),
  rewriteRows<{ tool: string; rules: object[]; urls: string[]; method: string | null; parameters: string[] }>(
    {
      name: 'mask_coverage',
      table: 'coverage',
      select: 'tool, rules, urls, method, parameters',
      batchSize: 20,
      rewrite: (row) =>
        maskFields(row, {
          urls: maskUrl,
          tool: maskName,
          rules: maskName,
          method: maskName,
          parameters: maskName,
        }),
    },
  ),
];

/** The fingerprint stays, so the same result is the same finding when it comes again. */
async function maskFindingRow(row: FindingRow, client: RewriteClient): Promise<FindingRow> {
  const { id, rule, target_id, affected_url, rule_id, cwe_id, location, ...texts } = row;
  const finding = { ...texts, affectedUrl: affected_url, ruleId: rule_id };
  const masked = maskFinding(finding);
  if (masked === finding) return row;

  // Reports and compliance then fetch everything afresh, since the same upgrade sets their `copied_version` to 0.
  // Any later rewrite must record `finding_revisions` instead.
  await client.query('UPDATE targets SET version = version + 1 WHERE id = $1', [target_id]);
  const { affectedUrl, ruleId, ...columns } = masked;
  return {
    ...row,
    ...columns,
    affected_url: affectedUrl,
    rule_id: ruleId,
    rule: ruleOf({ ...masked, cweId: cwe_id }),
    location: findingMasker(finding)(location),
    locations: [...new Set(masked.locations)],
  };
}
