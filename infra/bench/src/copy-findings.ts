import { newId } from '@sortie/service-kit';
import type pg from 'pg';

/** Copies an imported scan's findings to another target, in SQL. Importing a million would take ten minutes. */
export async function copyFindings(database: pg.Client, scanId: string, toTargetId: string): Promise<void> {
  const copyRows = async (table: string, source: string, changes: Record<string, string>) => {
    const { rows } = await database.query<{ name: string }>(
      `SELECT column_name AS name FROM information_schema.columns WHERE table_name = $1 AND is_generated = 'NEVER'`,
      [table],
    );
    const columns = rows.map(({ name }) => name);
    const values = columns.map((name) => changes[name] ?? `original.${name}`);
    await database.query(`INSERT INTO ${table} (${columns.join()}) SELECT ${values.join()} FROM ${source}`);
  };
  const asId = (id: string) => `${database.escapeLiteral(id)}::uuid`;
  const [from, scan, target] = [asId(scanId), asId(newId()), asId(toTargetId)];

  await copyRows(
    'targets',
    `targets AS original WHERE id = (SELECT target_id FROM scans WHERE id = ${from})`,
    {
      id: target,
    },
  );
  // With no number it has no place in its target's history, so no report follows it.
  await copyRows('scans', `scans AS original WHERE id = ${from}`, {
    id: scan,
    target_id: target,
    number: 'NULL',
  });
  await copyRows('scan_findings', `scan_findings AS original WHERE scan_id = ${from}`, {
    id: 'uuid_v7(now())',
    scan_id: scan,
    target_id: target,
  });
  await copyRows(
    'target_findings',
    `target_findings AS original JOIN scan_findings AS copy USING (fingerprint)
     WHERE original.target_id = (SELECT target_id FROM scans WHERE id = ${from}) AND copy.scan_id = ${scan}`,
    {
      id: 'uuid_v7(now())',
      target_id: target,
      latest_appearance_id: 'copy.id',
      first_seen_scan_id: scan,
      last_seen_scan_id: scan,
    },
  );
}
