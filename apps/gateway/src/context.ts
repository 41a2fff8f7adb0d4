import { handlersFor, type Redis, type Runtime } from '@sortie/service-kit';
import type { KeyCache } from './api-keys/key-cache.js';
import type { WaitingRooms } from './claims/waiting-room.js';
import type { PrismaClient } from './generated/client.js';
import type { GatewaySettings } from './settings.js';
import type { OpenStreams } from './streams/open-streams.js';

export interface Context extends Runtime {
  settings: GatewaySettings;
  db: PrismaClient;
  redis: Redis;
  keys: KeyCache;
  streams: OpenStreams;
  waitingRooms: WaitingRooms;
  /** Aborts when the gateway begins to stop, which ends long polls and streams. */
  closing: AbortSignal;
}

export const { operation } = handlersFor<Context>();
