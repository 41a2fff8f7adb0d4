import type { ApiKey } from '@sortie/contracts';
import { asDay, isId, toPlainLine } from '@sortie/domain';
import type { Client } from '@sortie/sdk';
import { ApiCommand, type ApiFlags, listingGroup } from '../api/api-command.js';
import { keyFieldsOf, reportNewKey, withKeyOptions } from '../api/new-key.js';
import { UsageError } from '../exit-error.js';
import { option } from '../input/options.js';
import { formatTable } from '../output/table.js';
import { report } from '../output/terminal.js';

const COLUMNS: Record<string, (key: ApiKey) => string> = {
  ID: ({ id }) => id,
  NAME: ({ name }) => name,
  PREFIX: ({ tokenPrefix }) => tokenPrefix,
  SCOPES: ({ scopes }) => scopes.join(','),
  EXPIRES: ({ expiresAt }) => (expiresAt ? asDay(expiresAt) : 'never'),
  'MADE BY': ({ createdBy }) =>
    createdBy ? `${createdBy.name}${createdBy.revokedAt ? ' (revoked)' : ''}` : '',
};

export const keysCommand = () =>
  listingGroup('keys', 'list, create and revoke API keys', (name) =>
    new ApiCommand(name, 'list the keys that are not revoked').callsApi(list),
  ).addCommands([
    withKeyOptions(new ApiCommand('create', 'create a key, and print it once')).callsApi(
      async (client, flags, name: string) => {
        reportNewKey(flags, await client.apiKeys.create(keyFieldsOf(flags, name)));
      },
    ),
    new ApiCommand('revoke', 'revoke a key')
      .argument('<id>', 'as `sortie keys` lists it')
      .addOptions([option('--cascade', 'it has leaked: revoke the keys and runners that it made too')])
      .callsApi(async (client, flags, id: string) => {
        // Not checked by commander, which would quote a key that was given in place of its id.
        if (!isId(id)) throw new UsageError("Give the key's id, as `sortie keys` lists it.");
        const { message, descendants } = await client.apiKeys.revoke({ id, cascade: flags.cascade });
        report(flags, { id, descendants }, () => toPlainLine(message));
      }),
  ]);

async function list(client: Client, flags: ApiFlags): Promise<void> {
  const { apiKeys } = await client.apiKeys.list();
  report(flags, { apiKeys }, (style) => formatTable(apiKeys, COLUMNS, style));
}
