import type { Session } from '@sortie/contracts';
import { isoOrNull } from '@sortie/service-kit';
import type { KeyWithAccount } from '../api-keys/key-cache.js';

export const toSession = (
  { account, id, name, scopes }: KeyWithAccount,
  expiresAt: Date | null,
): Session => ({
  account: { id: account.id, name: account.name },
  apiKey: { id, name, scopes },
  expiresAt: isoOrNull(expiresAt),
});
