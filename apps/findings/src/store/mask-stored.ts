import { IMPORT_ENGINE } from '@sortie/contracts';
import { findingMasker, maskFields, maskFinding, maskName, maskUrl, ruleOf } from '@sortie/domain';
import { type Rewrite, type RewriteClient, rewriteRows } from '@sortie/service-kit';
import { sql } from 'kysely';
import type { DB } from '../generated/tables.js';
import { eb } from './sql.js';

const TEXTS = ['title', 'description', 'evidence', 'reproduction', 'remediation'] as const;
const WORDING = [...TEXTS, 'scope', 'locations', 'affectedUrl', 'ruleId'] as const;

/** A URL is masked with the help of its finding's other texts, which may show that part of it is a secret. */
const readWording = (db: RewriteClient<DB>, id: string) =>
  db.selectFrom('scanFindings').select(WORDING).where('id', '=', id).executeTakeFirstOrThrow();

const NAMES = { tool: maskName, rules: maskName, method: maskName, parameters: maskName };

/** What engines reported before it was masked on arrival. The first two must read findings that are still unmasked. */
export const MASK_STORED_RESULTS: Rewrite[] = [
  rewriteRows({
    name: 'mask_target_findings',
    table: 'targetFindings',
    rows: eb
      .selectFrom('targetFindings')
      .select(['id', 'locations', 'latestAppearanceId'])
      .where(sql<boolean>`locations <> '{}'`),
    batchSize: 100,
    async rewrite({ locations, latestAppearanceId }, db) {
      const masked = maskFinding({ ...(await readWording(db, latestAppearanceId)), locations }).locations;
      return masked === locations ? {} : { locations: [...new Set(masked)] };
    },
  }),
  rewriteRows({
    name: 'mask_verdicts',
    table: 'verdicts',
    key: ['scanId', 'appearanceId'],
    rows: eb.selectFrom('verdicts').selectAll().where('uncoveredUrl', 'is not', null),
    batchSize: 100,
    rewrite: async ({ uncoveredUrl: url, appearanceId }, db) => ({
      uncoveredUrl: url && maskUrl(url, findingMasker(await readWording(db, appearanceId))),
    }),
  }),
  rewriteRows({
    name: 'mask_scan_findings',
    table: 'scanFindings',
    rows: eb
      .selectFrom('scanFindings')
      .select([...WORDING, 'tool', 'method', 'parameter', 'anchor', 'agent'])
      .select(['id', 'targetId', 'cweId', 'location'])
      .where(sql`(SELECT engine FROM scans WHERE id = scan_id)`, '<>', IMPORT_ENGINE),
    batchSize: 100,
    // The fingerprint stays, so the same result is the same finding when it comes again.
    async rewrite({ id, targetId, cweId, location, ...finding }, db) {
      const masked = maskFinding(finding);
      if (masked === finding) return {};

      // Reports and compliance then fetch everything afresh, since the same upgrade sets their `copied_version` to 0.
      // Any later rewrite must record `finding_revisions` instead.
      await db
        .updateTable('targets')
        .set({ version: sql`version + 1` })
        .where('id', '=', targetId)
        .execute();
      return {
        ...masked,
        rule: ruleOf({ ...masked, cweId }),
        location: findingMasker(finding)(location),
        locations: [...new Set(masked.locations)],
      };
    },
  }),
  rewriteRows({
    name: 'mask_coverage',
    table: 'coverage',
    rows: eb.selectFrom('coverage').selectAll(),
    batchSize: 20,
    rewrite: (row) => maskFields(row, { ...NAMES, urls: maskUrl }),
  }),
];
