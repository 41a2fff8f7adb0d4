import { IMPORT_ENGINE } from '@sortie/contracts';
import {
  findingMasker,
  type FindingTexts,
  type Mask,
  maskFields,
  maskFinding,
  maskName,
  maskText,
  maskUrl,
  ruleOf,
} from '@sortie/domain';
import { oncePerMaskingVersion, type RewriteClient, rewriteRows } from '@sortie/service-kit';
import { sql } from 'kysely';
import type { DB } from '../generated/tables.js';
import { eb } from './sql.js';

const TEXTS = ['title', 'description', 'evidence', 'reproduction', 'remediation'] as const;
const WORDING = [...TEXTS, 'scope', 'locations', 'affectedUrl', 'ruleId'] as const;

const IS_IMPORTED = sql<boolean>`(SELECT engine FROM scans WHERE id = scan_id) = ${IMPORT_ENGINE}`.as(
  'isImported',
);

/** The paragraph with which an import begins the evidence of a result that has a payload. */
const PAYLOAD = /^Attack:[ \n](.+?)(?:\n\n|$)/s;

/** As it would be masked if it arrived now, since an import's results are matched to findings by their evidence. */
const maskerOf = (finding: FindingTexts, isImported: boolean): Mask =>
  isImported
    ? findingMasker(finding, { payload: PAYLOAD.exec(finding.evidence ?? '')?.[1] })
    : findingMasker(finding);

/** A URL is masked with the help of its finding's other texts, which may show that part of it is a secret. */
const readWording = (db: RewriteClient<DB>, id: string) =>
  db
    .selectFrom('scanFindings')
    .select([...WORDING, IS_IMPORTED])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();

const NAMES = { tool: maskName, rules: maskName, method: maskName, parameters: maskName };

/** Results of which an earlier release masked less. The first two must read findings that are still as it left them. */
export const MASK_STORED_RESULTS = oncePerMaskingVersion([
  rewriteRows({
    name: 'mask_target_findings',
    table: 'targetFindings',
    rows: eb
      .selectFrom('targetFindings')
      .select(['id', 'locations', 'latestAppearanceId'])
      .where(sql<boolean>`locations <> '{}'`),
    batchSize: 100,
    async rewrite({ locations, latestAppearanceId }, db) {
      const { isImported, ...wording } = await readWording(db, latestAppearanceId);
      const finding = { ...wording, locations };
      const masked = maskFinding(finding, maskerOf(finding, isImported)).locations;
      return masked === locations ? {} : { locations: [...new Set(masked)] };
    },
  }),
  rewriteRows({
    name: 'mask_verdicts',
    table: 'verdicts',
    key: ['scanId', 'appearanceId'],
    rows: eb
      .selectFrom('verdicts')
      .selectAll()
      .where(sql`coalesce(uncovered_url, detail)`, 'is not', null),
    batchSize: 100,
    async rewrite(row, db) {
      const { isImported, ...wording } = await readWording(db, row.appearanceId);
      const uncoveredUrl: Mask = (url) => maskUrl(url, maskerOf(wording, isImported));
      return maskFields(row, { uncoveredUrl, detail: maskText });
    },
  }),
  rewriteRows({
    name: 'mask_scan_findings',
    table: 'scanFindings',
    rows: eb
      .selectFrom('scanFindings')
      .select([...WORDING, 'tool', 'method', 'parameter', 'anchor', 'agent'])
      .select(['id', 'targetId', 'fingerprint', 'cweId', 'location', 'fileTriage', IS_IMPORTED]),
    batchSize: 100,
    // The fingerprint stays, so the same result is the same finding when it comes again.
    async rewrite(
      { id, targetId, fingerprint, cweId, location, fileTriage, isImported, anchor, ...texts },
      db,
    ) {
      // A reader has hashed an anchor that holds text of the file's, and a later import is matched against it.
      const finding = { ...texts, ...(!isImported && { anchor }), note: fileTriage?.note };
      const mask = maskerOf(finding, isImported);
      const masked = maskFinding(finding, mask);
      if (masked === finding) return {};

      await recordRevision(db, { targetId, fingerprint });
      const { note, ...columns } = masked;
      if (note && finding.note && note !== finding.note)
        await replaceNote(db, { targetId, fingerprint }, finding.note, note);
      return {
        ...columns,
        rule: ruleOf({ ...masked, cweId }),
        location: mask(location),
        locations: [...new Set(masked.locations)],
        fileTriage: fileTriage && { ...fileTriage, note },
      };
    },
  }),
  rewriteRows({
    name: 'mask_inconclusives',
    table: 'inconclusives',
    key: ['scanId', 'findingId'],
    rows: eb.selectFrom('inconclusives').selectAll(),
    batchSize: 1000,
    rewrite: (row) => maskFields(row, { reason: maskText }),
  }),
  rewriteRows({
    name: 'mask_coverage',
    table: 'coverage',
    rows: eb.selectFrom('coverage').selectAll(),
    batchSize: 20,
    rewrite: (row) => maskFields(row, { ...NAMES, urls: maskUrl }),
  }),
]);

interface FindingKey {
  targetId: string;
  fingerprint: string;
}

/** So that reports and compliance fetch the finding afresh. */
async function recordRevision(db: RewriteClient<DB>, key: FindingKey): Promise<void> {
  const { version: targetVersion } = await db
    .updateTable('targets')
    .set({ version: sql`version + 1` })
    .where('id', '=', key.targetId)
    .returning('version')
    .executeTakeFirstOrThrow();
  await db
    .insertInto('findingRevisions')
    .columns(['findingId', 'targetId', 'targetVersion'])
    .expression(findingWith(key).select(['id', 'targetId', sql`${targetVersion}::int`.as('targetVersion')]))
    .onConflict((conflict) => conflict.column('findingId').doUpdateSet({ targetVersion }))
    .execute();
}

/** The note of a status that a file gave was copied to the finding's history. */
const replaceNote = (db: RewriteClient<DB>, key: FindingKey, stored: string, masked: string) =>
  db
    .updateTable('statusChanges')
    .set({ note: masked })
    .where('findingId', 'in', findingWith(key).select('id'))
    .where('note', '=', stored)
    .execute();

const findingWith = (key: FindingKey) => eb.selectFrom('targetFindings').where((row) => row.and(key));
