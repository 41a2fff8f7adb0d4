import { addCredits, createAccount, getAccount, listAccounts, updateAccount } from './accounts/accounts.js';
import { createApiKey, createApiKeyAsAdmin, listApiKeys } from './api-keys/api-keys.js';
import { revokeApiKey } from './api-keys/revoke-api-key.js';
import { listAuditLog } from './audit/list-audit-log.js';
import { discardParked, getParked, listParked, replayParked } from './parked/parked.js';
import { createSession, deleteSession, getSession } from './sessions/sessions.js';
import { createLink, redeemLink } from './sessions/sign-in-links.js';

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
