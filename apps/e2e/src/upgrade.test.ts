import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { expect, test } from '@jest/globals';
import { newId } from '@sortie/service-kit';
import { covered, found, titlesByChange } from './support/factories.js';
import { useOneTarget } from './support/one-target.js';
import { usePlatform } from './support/platform.js';

const platform = usePlatform();
const own = useOneTarget(platform);

const FIRST_MIGRATION = '20261225033344_init';
const sql = (text, values) => platform.sql('findings', text, values);

/** Puts the findings database back to its first schema, empty. */
async function useFirstSchema() {
  await sql(`
    ALTER TABLE _prisma_migrations SET SCHEMA kit; DROP SCHEMA public CASCADE; CREATE SCHEMA public;
    ALTER TABLE kit._prisma_migrations SET SCHEMA public;
    DELETE FROM _prisma_migrations WHERE migration_name <> '${FIRST_MIGRATION}'`);
  await sql(
    await readFile(
      new URL(`../../findings/prisma/migrations/${FIRST_MIGRATION}/migration.sql`, import.meta.url),
      'utf8',
    ),
  );
}

/** One high finding that two scans saw, a day apart, as the first schema held it. */
async function storeOldFinding(scanIds) {
  const [accountId, targetId] = [own.account.id, own.target.id];
  const fingerprint = `v1:${createHash('sha256').update('["default","A","https://app.example/",null,null]').digest('hex')}`;
  await sql('INSERT INTO targets VALUES ($1, $2, 2)', [targetId, accountId]);
  for (const [index, scanId] of scanIds.entries()) {
    const seenAt = `2026-01-0${index + 1}T00:00:00Z`;
    await sql(
      `INSERT INTO scans (id, account_id, target_id, engine, outcome, settled_at) VALUES ($1, $2, $3, 'default', 'completed', $4)`,
      [scanId, accountId, targetId, seenAt],
    );
    await sql(
      `INSERT INTO scan_findings VALUES (
        $1, $1, $2, $3, 1, 'default', 'A', $4, NULL, NULL, 'A', 'page', 'A', 'high', NULL, NULL, NULL, '', 'Proof', '{}', '',
        $4, ARRAY[$4], 'default', 0, $5, $5)`,
      [scanId, targetId, fingerprint, 'https://app.example/', seenAt],
    );
  }
  await sql(
    `INSERT INTO target_findings (
      id, account_id, target_id, fingerprint, appearance_count, latest_appearance_id, severity, engine,
      first_seen_scan_id, first_seen_at, last_seen_scan_id, last_seen_at, updated_at
    ) VALUES ($1, $2, $3, $4, 2, $6, 'high', 'default', $5, '2026-01-01Z', $6, '2026-01-02Z', '2026-01-01Z')`,
    [newId(), accountId, targetId, fingerprint, ...scanIds],
  );
}

test('findings stored under the first schema gain due dates and changes, and keep their identity', async () => {
  const scanIds = [newId(), newId()];
  await platform.stopService('findings');
  await useFirstSchema();
  await storeOldFinding(scanIds);
  await platform.startService('findings');

  expect(await own.finding('A')).toMatchObject({
    evidence: 'Proof',
    lifecycle: { dueAt: '2026-01-31T00:00:00.000Z' },
  });
  expect(titlesByChange(await own.account.changes({ scanId: scanIds[0] }))).toEqual({ new: ['A'] });
  expect(titlesByChange(await own.account.changes({ scanId: scanIds[1] }))).toEqual({ stillPresent: ['A'] });

  await own.scan([covered('A')]);
  expect(await own.states()).toEqual({ A: 'fixed/verified_fixed' });
  expect(titlesByChange(await own.account.changes(await own.scan([found('A')])))).toEqual({
    regressed: ['A'],
  });
});
