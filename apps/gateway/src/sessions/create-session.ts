import { routes } from '@sortie/contracts';
import { keyOf } from '../api-keys/key-caller.js';
import { browserOperation } from './browser-context.js';
import { startSession } from './start-session.js';

export const createSession = browserOperation(routes.sessions.create, async ({ caller }, context) =>
  startSession(context, await keyOf(context.db, caller)),
);
