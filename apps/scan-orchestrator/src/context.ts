import { handlersFor, type Runtime } from '@sortie/service-kit';
import type { Prisma, PrismaClient } from './generated/client.js';
import type { Settings } from './settings.js';

export interface Context extends Runtime {
  settings: Settings;
  db: PrismaClient;
}

/** A transaction, or the client itself where none is needed. */
export type Tx = Prisma.TransactionClient;

export const { operation, consumer } = handlersFor<Context>();
