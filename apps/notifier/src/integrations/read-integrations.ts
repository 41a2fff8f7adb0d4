import { routes } from '@sortie/contracts';
import { NEWEST_FIRST, pageSummary, rowsOfPage } from '@sortie/service-kit';
import { operation } from '../context.js';
import { PROVIDERS, toDescriptor } from '../providers/index.js';
import { findIntegration, toIntegration } from './integration.js';

export const listProviders = operation(routes.integrations.listProviders, () => ({
  providers: Object.values(PROVIDERS).map(toDescriptor),
}));

export const getIntegration = operation(routes.integrations.get, async ({ input, caller }, { db }) =>
  toIntegration(await findIntegration(db, caller.accountId, input.id)),
);

export const listIntegrations = operation(routes.integrations.list, async ({ input, caller }, { db }) => {
  const where = { accountId: caller.accountId, deletedAt: null };
  const [integrations, total] = await Promise.all([
    db.integration.findMany({ where, orderBy: NEWEST_FIRST, ...rowsOfPage(input) }),
    db.integration.count({ where }),
  ]);
  return { data: integrations.map(toIntegration), pagination: pageSummary(input, total) };
});
