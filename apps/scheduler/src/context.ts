import { handlersFor, kyselyOn, type Runtime } from '@sortie/service-kit';
import type { Prisma, PrismaClient } from './generated/client.js';
import type { DB } from './generated/tables.js';

export interface Context extends Runtime {
  db: PrismaClient;
  /** Call after committing a new `nextRunAt`, which may come before the next sweep. */
  sweepNow: () => void;
}

/** A transaction, or the client itself where none is needed. */
export type Tx = Prisma.TransactionClient;

export const kysely = kyselyOn<DB>;

export const { operation, consumer } = handlersFor<Context>();
