import type { ServiceName } from '@sortie/contracts';
import type pg from 'pg';
import { type ServiceDatabase, valuesOf, withConnection } from './postgres.js';

const REVOCABLE: Partial<Record<ServiceName, string>> = {
  gateway: 'api_keys',
  'scan-orchestrator': 'runners',
};

/**
 * Revokes in the draft whatever is revoked in the database that it replaces, so that a restore revives no leaked key.
 * False if that database is missing or cannot be read, which is often the reason for the restore.
 */
export async function keepRevocations({ service, url }: ServiceDatabase, draft: pg.Client): Promise<boolean> {
  const table = REVOCABLE[service];
  if (!table) return true;
  const ids = await withConnection(url, (replaced) =>
    valuesOf(replaced, `SELECT id FROM ${table} WHERE revoked_at IS NOT NULL`),
  ).catch(() => undefined);
  if (!ids) return false;
  await draft.query(`UPDATE ${table} SET revoked_at = now() WHERE id = ANY ($1) AND revoked_at IS NULL`, [
    ids,
  ]);
  return true;
}
