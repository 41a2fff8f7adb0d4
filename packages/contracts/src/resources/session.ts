import { z } from 'zod';
import { namedObject, timestamp } from '../fields.js';
import { account, apiKey } from './account.js';

export const SESSION_COOKIE = 'sortie_session';
export const CSRF_HEADER = 'X-CSRF-Token';

export const session = namedObject('Session', {
  account: z.object({ id: account.shape.id, name: account.shape.name }),
  apiKey: z.object({ id: apiKey.shape.id, name: apiKey.shape.name, scopes: apiKey.shape.scopes }),
  expiresAt: timestamp.nullable().describe("When the session ends, or for a plain API key the key's expiry."),
});
export type Session = z.infer<typeof session>;
