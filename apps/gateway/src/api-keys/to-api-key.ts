import type { ApiKey } from '@sortie/contracts';
import { isoOrNull } from '@sortie/service-kit';
import type { ApiKey as ApiKeyRow } from '../generated/client.js';

export const toApiKey = (key: ApiKeyRow): ApiKey => ({
  id: key.id,
  name: key.name,
  tokenPrefix: key.tokenPrefix,
  scopes: key.scopes,
  owner: key.owner,
  expiresAt: isoOrNull(key.expiresAt),
  createdAt: key.createdAt.toISOString(),
});
