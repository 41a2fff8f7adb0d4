import { addCredits } from './accounts/add-credits.js';
import { createAccount } from './accounts/create-account.js';
import { getAccount, listAccounts } from './accounts/read-accounts.js';
import { updateAccount } from './accounts/update-account.js';
import { createApiKey, createApiKeyAsAdmin } from './api-keys/create-api-key.js';
import { listApiKeys } from './api-keys/list-api-keys.js';
import { revokeApiKey } from './api-keys/revoke-api-key.js';
import { listAuditLog } from './audit/list-audit-log.js';
import { listParked } from './parked/list-parked.js';
import { discardParked, getParked, replayParked } from './parked/manage-parked.js';
import { createLink } from './sessions/create-link.js';
import { createSession } from './sessions/create-session.js';
import { deleteSession } from './sessions/delete-session.js';
import { getSession } from './sessions/get-session.js';
import { redeemLink } from './sessions/redeem-link.js';

/** Run in place rather than over NATS, so that new keys never cross the bus and revoking works without it. */
export const ownOperations = [
  createAccount,
  getAccount,
  listAccounts,
  updateAccount,
  addCredits,
  createApiKey,
  createApiKeyAsAdmin,
  listApiKeys,
  revokeApiKey,
  listAuditLog,
  listParked,
  getParked,
  replayParked,
  discardParked,
  createSession,
  createLink,
  redeemLink,
  getSession,
  deleteSession,
];
