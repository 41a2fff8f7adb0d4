import { handlersFor, kyselyOn, type Runtime, type KeyedMutex } from '@sortie/service-kit';
import type { CountAttempt } from './deliveries/metrics.js';
import type { Prisma, PrismaClient } from './generated/client.js';
import type { DB } from './generated/tables.js';
import type { Outbound } from './outbound/outbound.js';
import type { Keyring } from './secrets/keyring.js';
import type { Settings } from './settings.js';

export interface Context extends Runtime {
  settings: Settings;
  db: PrismaClient;
  countAttempt: CountAttempt;
  keyring: Keyring;
  outbound: Outbound;
  targetMutex: KeyedMutex;
  /** Call after committing a delivery, so that it need not wait for a sweep. */
  wakeDeliveries: () => void;
}

/** A transaction, or the client itself where none is needed. */
export type Tx = Prisma.TransactionClient;

export const kysely = kyselyOn<DB>;

export const { operation, consumer } = handlersFor<Context>();
