import { routes } from '@sortie/contracts';
import { operation } from '../context.js';
import { AUTH_CONFIG_MODE, findTarget } from './target.js';

const DEPRECATION = {
  deprecated: true,
  message: 'Targets need no verification, because scans run on your own runners.',
} as const;

export const verifyTarget = operation(routes.targets.verify, async ({ input, caller }, { db }) => {
  const { id, domain } = await findTarget(db, caller.accountId, input.id);
  return {
    target: { id, domain, authConfigMode: AUTH_CONFIG_MODE },
    verified: true as const,
    ...DEPRECATION,
  };
});

export const getVerifyInstructions = operation(
  routes.targets.verifyInstructions,
  async ({ input, caller }, { db }) => {
    await findTarget(db, caller.accountId, input.id);
    return { token: null, methods: {}, ...DEPRECATION };
  },
);

export const getVerifyStatus = operation(routes.targets.verifyStatus, async ({ input, caller }, { db }) => {
  await findTarget(db, caller.accountId, input.id);
  return { status: 'verified' as const, method: null, verifiedAt: null, ...DEPRECATION };
});
