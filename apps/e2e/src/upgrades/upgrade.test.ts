import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { expect, test } from '@jest/globals';
import { newId } from '@sortie/service-kit';
import { covered, found, titlesByChange } from '@sortie/harness/factories';
import { useOneTarget } from '@sortie/harness/one-target';
import { usePlatform } from '@sortie/harness/platform';

const platform = usePlatform();
const own = useOneTarget(platform);

const sql = (text, values) => platform.sql('findings', text, values);

/** Stops a service, and puts its database back to its first schema, empty. */
async function useFirstSchema(service, migration) {
  await platform.stopService(service);
  await platform.sql(
    service,
    `ALTER TABLE _prisma_migrations SET SCHEMA kit; DROP SCHEMA public CASCADE; CREATE SCHEMA public;
     ALTER TABLE kit._prisma_migrations SET SCHEMA public;
     DELETE FROM _prisma_migrations WHERE migration_name <> '${migration}'`,
  );
  const file = new URL(`../../../${service}/prisma/migrations/${migration}/migration.sql`, import.meta.url);
  await platform.sql(service, await readFile(file, 'utf8'));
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
  await useFirstSchema('findings', '20261225033344_init');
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

test('a scan stored under the first schema opens with its new fields', async () => {
  const [id, targetId, { account }] = [newId(), newId(), own];
  await platform.untilQuiet();
  await useFirstSchema('scan-orchestrator', '20261225033343_init');
  await platform.sql(
    'scan-orchestrator',
    `INSERT INTO licenses (account_id) VALUES ('${account.id}');
     INSERT INTO targets (id, account_id, domain, display_url, scan_url, canonical_url, visibility, network, rules, created_at, updated_at)
     VALUES ('${targetId}', '${account.id}', 'a.example', 'a.example', 'https://a.example', 'https://a.example/', 'public', 'default', '{}', now(), now());
     INSERT INTO scans (
       id, job_id, account_id, target_id, status, outcome, version, engine, model_preset, scan_url, visibility, network, rules,
       deadline_at, created_at, started_at, completed_at, sealed_at, settled_at
     ) VALUES (
       '${id}', '${id}', '${account.id}', '${targetId}', 'completed', 'completed', 4, 'default', 'medium', 'https://a.example', 'public', 'default',
       '{"maxMinutes": 60}', now(), '2026-01-01Z', '2026-01-02Z', '2026-01-03Z', '2026-01-03Z', '2026-01-03Z'
     )`,
  );
  await platform.startService('scan-orchestrator');

  expect(await account.scan(id)).toMatchObject({ updatedAt: '2026-01-03T00:00:00.000Z', creditsCharged: 0 });
  expect((await account.api.account.quota()).creditBalance).toBe(0);
});
