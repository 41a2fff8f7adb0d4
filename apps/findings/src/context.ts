import { handlersFor, type Runtime, type Turns } from '@sortie/service-kit';
import type { Prisma, PrismaClient } from './generated/client.js';
import type { Coalescer } from './ingest/coalescer.js';

export interface Context extends Runtime {
  db: PrismaClient;
  ingests: Coalescer;
  importTurns: Turns;
}

export type Tx = Prisma.TransactionClient;

export const { operation, consumer } = handlersFor<Context>();
