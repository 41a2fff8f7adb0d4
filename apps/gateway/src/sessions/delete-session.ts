import { routes } from '@sortie/contracts';
import { ServiceError } from '@sortie/service-kit';
import { browserOperation } from './browser-context.js';
import { clearSessionCookie } from './session-cookie.js';

export const deleteSession = browserOperation(
  routes.sessions.delete,
  async ({ caller }, { db, keys, res }) => {
    if (!caller.session) {
      throw new ServiceError(
        'not_found',
        'This request was made with an API key, so it has no session. Revoking a key ends all its sessions.',
      );
    }
    await db.session.deleteMany({ where: { id: caller.session.id } });
    keys.forgetAll();
    clearSessionCookie(res);
    return { message: 'You are signed out.' };
  },
);
