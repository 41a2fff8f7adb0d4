import { handlersFor, type Runtime, type KeyedMutex } from '@sortie/service-kit';
import type { Prisma, PrismaClient, Target } from './generated/client.js';
import type { Settings } from './settings.js';

export interface Context extends Runtime {
  settings: Settings;
  db: PrismaClient;
  licenseMutex: KeyedMutex;
  outcomeMutex: KeyedMutex;
  readTarget: (id: string) => Promise<Target | undefined>;
}

/** A transaction, or the client itself where none is needed. */
export type Tx = Prisma.TransactionClient;

export const { operation, consumer } = handlersFor<Context>();
