import { handlersFor, kyselyOn, type Runtime } from '@sortie/service-kit';
import type { Projector } from '@sortie/projection';
import type { Prisma, PrismaClient } from './generated/client.js';
import type { DB } from './generated/tables.js';

export interface Context extends Runtime {
  db: PrismaClient;
  projector: Projector<Tx>;
  /** Where people reach Sortie, if the operator has said. */
  publicUrl: string | undefined;
  /** Call after committing a PDF export, so that it need not wait for the next sweep. */
  sweepNow: () => void;
}

/** A transaction, or the client itself where none is needed. */
export type Tx = Prisma.TransactionClient;

export const kysely = kyselyOn<DB>;

export const { operation, consumer } = handlersFor<Context>();
