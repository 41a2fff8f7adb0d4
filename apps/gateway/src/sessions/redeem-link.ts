import { routes } from '@sortie/contracts';
import { ServiceError, sha256 } from '@sortie/service-kit';
import { toKeyCaller } from '../api-keys/key-caller.js';
import { audited } from '../audit/audited.js';
import { clientAddressOf } from '../http/client-address.js';
import { browserOperation } from './browser-context.js';
import { refuseCrossSite } from './refuse-cross-site.js';
import { startSession } from './start-session.js';

const route = routes.sessions.redeemLink;

const deadLink = () =>
  new ServiceError(
    'unauthorized',
    'This sign-in link has been used, has expired or is not valid. Run `sortie console` for a new one.',
  );

export const redeemLink = browserOperation(route, async ({ input }, context) => {
  const { db, clock, res } = context;
  refuseCrossSite(res.req);

  const link = await db.signInLink.findUnique({
    where: { codeHash: sha256(input.code), expiresAt: { gt: clock.now() }, apiKey: { revokedAt: null } },
    include: { apiKey: { include: { account: true } } },
  });
  if (!link) throw deadLink();

  // Audited here, because only the link tells whose sign-in this is.
  const change = { route, caller: toKeyCaller(link.apiKey), input: {}, address: clientAddressOf(res.req) };
  return audited(context, change, () =>
    startSession(context, link.apiKey, async (tx) => {
      // Of several who found the link at once, only one deletes it.
      const { count } = await tx.signInLink.deleteMany({ where: { id: link.id } });
      if (count === 0) throw deadLink();
    }),
  );
});
