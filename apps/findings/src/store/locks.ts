import type { Tx } from '../context.js';
import type { Scan, Target } from '../generated/client.js';
import { kysely } from './sql.js';

export type TargetKey = Pick<Scan, 'accountId' | 'targetId'>;

export type NewScan = Pick<Scan, 'id' | 'accountId' | 'targetId' | 'engine' | 'preview'>;

// Where both are needed, the scan is locked first.

/** Held while a scan's findings are stored, reordered or settled. Makes the row on first use. */
export const lockScan = (tx: Tx, { id, accountId, targetId, engine, preview }: NewScan): Promise<Scan> =>
  kysely(tx)
    .insertInto('scans')
    .values({ id, accountId, targetId, engine, preview })
    .onConflict((on) => on.column('id').doUpdateSet({ engine }))
    .returningAll()
    .executeTakeFirstOrThrow();

/** Held by whatever changes a target's findings. Makes the row on first use, and raises its version. */
export const lockTarget = (tx: Tx, { accountId, targetId }: TargetKey): Promise<Target> =>
  kysely(tx)
    .insertInto('targets')
    .values({ id: targetId, accountId, version: 1 })
    .onConflict((on) => on.column('id').doUpdateSet((eb) => ({ version: eb('targets.version', '+', 1) })))
    .returningAll()
    .executeTakeFirstOrThrow();
