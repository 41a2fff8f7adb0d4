import type { ApiKey } from '@sortie/contracts';
import { Trash2 } from 'lucide-react';
import { api, useApi } from '../api/client';
import { useSession } from '../session/session';
import { FormButton } from '../ui/dialog';
import { Check } from '../ui/fields';
import { Body, Toolbar } from '../ui/page';
import { actionsColumn, LoadedTable, TwoLines } from '../ui/table';
import { Tag } from '../ui/tag';
import { Time, useNow } from '../ui/time';
import { CreateKeyButton } from './create-key';

export const KeysTab = () => (
  <>
    <Toolbar note="Keys are for people, the CLI and CI. Revoking one ends its sessions too.">
      <CreateKeyButton />
    </Toolbar>
    <Body look="flush">
      <KeysTable />
    </Body>
  </>
);

function KeysTable() {
  const query = useApi(api.apiKeys.list, {});
  const ownId = useSession().apiKey.id;
  const now = useNow();
  return (
    <LoadedTable
      label="API keys"
      query={query}
      rows={query.data?.apiKeys}
      columns={[
        {
          title: 'Key',
          cell: ({ id, name, tokenPrefix, expiresAt, createdBy }) => (
            <TwoLines
              below={
                <>
                  <code>{tokenPrefix}…</code> {createdBy && `made by ${createdBy.name}`}
                </>
              }
            >
              {name} {id === ownId && <Tag tone="accent">Yours</Tag>}
              {expiresAt && Date.parse(expiresAt) <= now && <Tag tone="bad">Expired</Tag>}
              {createdBy?.revokedAt && <Tag tone="bad">Made by a revoked key</Tag>}
            </TwoLines>
          ),
        },
        { title: 'Scopes', width: '22%', cell: ({ scopes }) => scopes.join(', ') },
        {
          title: 'Owner',
          width: 150,
          from: 'wide',
          cell: ({ owner }) => owner ?? <span className="muted">–</span>,
        },
        { title: 'Created', width: 104, from: 'roomy', cell: ({ createdAt }) => <Time at={createdAt} /> },
        {
          title: 'Expires',
          width: 104,
          from: 'medium',
          cell: ({ expiresAt }) => <Time at={expiresAt} otherwise="Never" />,
        },
        actionsColumn(({ id, name }: ApiKey) => (
          <FormButton
            look="quiet"
            icon={Trash2}
            label={`Revoke ${name}`}
            title={`Revoke ${name}?`}
            submitLabel="Revoke"
            isDangerous
            onSubmit={async (values) =>
              (await api.apiKeys.revoke({ id, cascade: values.isChecked('cascade') })).message
            }
          >
            <p>
              {id === ownId
                ? 'You signed in with this key, so this signs you out.'
                : 'Whatever uses it stops working within a second.'}
            </p>
            <Check name="cascade">It has leaked: revoke the keys and runners that it made too</Check>
          </FormButton>
        )),
      ]}
    />
  );
}
