import { handlersFor, type Runtime, type KeyedMutex } from '@sortie/service-kit';
import type { Prisma, PrismaClient } from './generated/client.js';
import type { Settings } from './settings.js';
import type { TargetReader } from './targets/target.js';

export interface Context extends Runtime {
  settings: Settings;
  db: PrismaClient;
  licenseMutex: KeyedMutex;
  outcomeMutex: KeyedMutex;
  readTarget: TargetReader;
}

/** A transaction, or the client itself where none is needed. */
export type Tx = Prisma.TransactionClient;

export const { operation, consumer } = handlersFor<Context>();
