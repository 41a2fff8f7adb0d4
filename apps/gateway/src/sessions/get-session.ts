import { routes } from '@sortie/contracts';
import { keyOf } from '../api-keys/key-caller.js';
import { operation } from '../context.js';
import { toSession } from './to-session.js';

export const getSession = operation(routes.sessions.get, async ({ caller }, { db }) => {
  const key = await keyOf(db, caller);
  return { session: toSession(key, caller.session ? new Date(caller.session.expiresAt) : key.expiresAt) };
});
