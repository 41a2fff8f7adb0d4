import { handlersFor, type Runtime, type KeyedMutex } from '@sortie/service-kit';
import type { Piscina } from 'piscina';
import type { Prisma, PrismaClient } from './generated/client.js';
import type { Coalescer } from './ingest/coalescer.js';

export interface Context extends Runtime {
  db: PrismaClient;
  ingests: Coalescer;
  importMutex: KeyedMutex;
  readers: Piscina;
}

export type Tx = Prisma.TransactionClient;

export const { operation, consumer } = handlersFor<Context>();
