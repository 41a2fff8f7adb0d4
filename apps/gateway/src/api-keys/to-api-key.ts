import type { ApiKey } from '@sortie/contracts';
import { isoOrNull } from '@sortie/service-kit';
import type { ApiKey as ApiKeyRow } from '../generated/client.js';

export const WITH_MAKER = { createdBy: { select: { id: true, name: true } } } as const;

export const toApiKey = (key: ApiKeyRow & Pick<ApiKey, 'createdBy'>): ApiKey => ({
  id: key.id,
  name: key.name,
  tokenPrefix: key.tokenPrefix,
  scopes: key.scopes,
  owner: key.owner,
  expiresAt: isoOrNull(key.expiresAt),
  createdBy: key.createdBy,
  createdAt: key.createdAt.toISOString(),
});
