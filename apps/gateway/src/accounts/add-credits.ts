import { internal, routes } from '@sortie/contracts';
import { request } from '@sortie/service-kit';
import { operation } from '../context.js';
import { findAccount } from './account.js';

export const addCredits = operation(
  routes.admin.addCredits,
  async ({ input, idempotencyKey }, { db, bus }) => {
    const account = await findAccount(db, input.id);
    return request(bus, internal.addCredits, {
      input: { accountId: account.id, amount: input.amount },
      caller: { kind: 'service' },
      idempotencyKey,
    });
  },
);
