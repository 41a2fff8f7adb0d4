import { handlersFor, type Runtime } from '@sortie/service-kit';
import type { WaitingRooms } from './claims/waiting-room.js';
import type { PrismaClient } from './generated/client.js';
import type { Call } from './pipeline/call.js';
import type { CredentialCache } from './pipeline/credential-cache.js';
import type { RateLimiter } from './pipeline/rate-limit.js';
import type { GatewaySettings } from './settings.js';

export interface Context extends Runtime {
  settings: GatewaySettings;
  db: PrismaClient;
  credentials: CredentialCache;
  limiter: RateLimiter;
  /** By actor. Each gateway counts its own, since what the limit protects is its memory. */
  openStreams: Map<string, number>;
  waitingRooms: WaitingRooms;
  /** Aborts when the gateway begins to stop, which ends long polls and streams. */
  closing: AbortSignal;
}

/** The gateway's own operations also see the call, since some set a cookie. */
export type CallContext = Context & { call: Call };

export const { operation } = handlersFor<CallContext>();
