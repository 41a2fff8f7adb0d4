import type { ServerName } from '../programs/catalogue.js';
import { nats } from './nats.js';
import { postgres } from './postgres.js';
import { redis } from './redis.js';
import type { ServerDefinition } from './server-definition.js';

export const SERVERS: Record<ServerName, ServerDefinition> = { postgres, redis, nats };
