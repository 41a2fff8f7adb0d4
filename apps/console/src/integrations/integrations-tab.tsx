import type { ProviderDescriptor } from '@sortie/contracts';
import { Plug, Plus } from 'lucide-react';
import { useState } from 'react';
import { api, useApi } from '../api/client';
import { Button } from '../ui/button';
import { Menu } from '../ui/menu';
import { Body, Toolbar } from '../ui/page';
import { Empty, PartFailure } from '../ui/states';
import { LoadedTable, RowLink, TwoLines } from '../ui/table';
import { Time } from '../ui/time';
import { IntegrationDialog } from './integration-dialog';
import { IntegrationStatus } from './integration-status';
import { useProviders } from './use-providers';

export function IntegrationsTab() {
  const { query, providers } = useProviders();
  const list = useApi(api.integrations.list, {});
  const [adding, setAdding] = useState<ProviderDescriptor>();

  return (
    <>
      <Toolbar note="Integrations tell other services of scans and findings.">
        <Menu
          look="primary"
          icon={Plus}
          text="Add an integration"
          needs="manage"
          disabled={providers.length === 0}
        >
          {providers.map((provider) => (
            <Button key={provider.id} onClick={() => setAdding(provider)}>
              {provider.name}
            </Button>
          ))}
        </Menu>
      </Toolbar>
      {adding && <IntegrationDialog provider={adding} onClose={() => setAdding(undefined)} />}
      <Body look="flush">
        <PartFailure query={query} what="The providers" />
        <LoadedTable
          query={list}
          label="Integrations"
          empty={
            <Empty icon={Plug} title="No integrations yet">
              Get alerts in a chat or by email, open tickets, page somebody, or call a webhook.
            </Empty>
          }
          rows={list.data?.data}
          columns={[
            {
              title: 'Integration',
              cell: ({ id, name, provider }) => (
                <TwoLines below={providers.find((each) => each.id === provider)?.name}>
                  <RowLink to={id}>{name}</RowLink>
                </TwoLines>
              ),
            },
            {
              title: 'Events',
              from: 'roomy',
              cell: ({ enabledEvents }) => <code className="muted">{enabledEvents.join(', ')}</code>,
            },
            { title: 'Status', width: 84, cell: (integration) => <IntegrationStatus {...integration} /> },
            {
              title: 'Last delivery',
              width: 110,
              from: 'medium',
              cell: ({ lastDeliveryAt }) => <Time at={lastDeliveryAt} otherwise="Never" />,
            },
          ]}
        />
      </Body>
    </>
  );
}
