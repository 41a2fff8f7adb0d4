import { ApiError, createClient } from '@sortie/sdk';
import type { DataFolder } from './data-folder.js';

const ACCOUNT_NAME = 'Local';

/**
 * The account of this installation, with a working key for the user and another for the launcher,
 * whose polling would otherwise spend the user's rate limit.
 */
export async function ensureLocalAccount(baseUrl: string, adminToken: string, folder: DataFolder) {
  const { admin } = createClient({ baseUrl, token: adminToken });

  async function findAccountId(): Promise<string | undefined> {
    const { accountId } = folder.state;
    if (accountId) return (await admin.getAccount({ id: accountId }).catch(ignoreStatus(404)))?.account.id;
    // The state file may be new while the database is not.
    return (await admin.listAccounts({ limit: 100 })).accounts.findLast(({ name }) => name === ACCOUNT_NAME)
      ?.id;
  }

  async function createAccount(): Promise<string> {
    const { account, apiKey } = await admin.createAccount({ name: ACCOUNT_NAME });
    folder.remember({ accountId: account.id, apiKey, hasScannedDemo: false });
    return account.id;
  }

  const id = (await findAccountId()) ?? (await createAccount());

  async function workingKey(name: string, apiKey: string | undefined): Promise<string> {
    return apiKey && (await isAccepted(baseUrl, apiKey))
      ? apiKey
      : (await admin.createApiKey({ id, name })).token;
  }

  const keys = {
    apiKey: await workingKey('credentials.json', folder.state.apiKey),
    launcherKey: await workingKey('sortie up', folder.state.launcherKey),
  };
  folder.remember({ accountId: id, ...keys });
  return keys;
}

/** A key that is over its rate limit is still a good key. */
const isAccepted = (baseUrl: string, apiKey: string): Promise<boolean> =>
  createClient({ baseUrl, apiKey })
    .account.quota()
    .then(
      () => true,
      (error: unknown) => !(error instanceof ApiError && error.status === 401),
    );

export const ignoreStatus =
  (...statuses: number[]) =>
  (error: unknown): undefined => {
    if (!(error instanceof ApiError && statuses.includes(error.status))) throw error;
  };
