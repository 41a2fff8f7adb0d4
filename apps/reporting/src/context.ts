import { handlersFor, kyselyOn, type Runtime } from '@sortie/service-kit';
import type { Projector } from '@sortie/projection';
import type { Prisma, PrismaClient } from './generated/client.js';
import type { DB } from './generated/tables.js';

export interface Store extends Runtime {
  db: PrismaClient;
}

export interface Context extends Store {
  projector: Projector<Tx>;
  /** Call after committing a request for a PDF. */
  sweepNow: () => void;
}

/** A transaction, or the client itself where none is needed. */
export type Tx = Prisma.TransactionClient;

export const kysely = kyselyOn<DB>;

export const { operation } = handlersFor<Context>();
