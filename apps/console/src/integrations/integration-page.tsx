import type { Integration } from '@sortie/contracts';
import { ArrowLeft, Ellipsis, Pause, Pencil, Play, Send, Trash2 } from 'lucide-react';
import { Link, useNavigate, useParams } from 'react-router';
import { api, useApi } from '../api/client';
import { ActionButton } from '../ui/button';
import { Callout } from '../ui/callout';
import { ConfirmButton, DialogButton } from '../ui/dialog';
import { Facts } from '../ui/facts';
import { amount, inWords } from '../ui/format';
import { Menu } from '../ui/menu';
import { Body } from '../ui/page';
import { Loaded, PartFailure } from '../ui/states';
import { DeliveryLog } from './delivery-log';
import { IntegrationDialog } from './integration-dialog';
import { IntegrationStatus } from './integration-status';
import { useProviders } from './use-providers';

const LIST_PATH = '/settings/integrations';

export function IntegrationPage() {
  const { id = '' } = useParams();
  return (
    <Loaded query={useApi(api.integrations.get, { id })}>
      {(integration) => <Detail integration={integration} />}
    </Loaded>
  );
}

function Detail({ integration }: { integration: Integration }) {
  const { id, name, enabled, disabledReason, targetIds, targetTags } = integration;
  const { query, providers } = useProviders();
  const provider = providers.find((each) => each.id === integration.provider);
  const navigate = useNavigate();

  async function test(): Promise<string> {
    const { success, message, error } = await api.integrations.test({ id });
    if (!success) throw new Error(`${message} ${error ?? ''}`);
    return message;
  }
  async function remove(): Promise<string> {
    await api.integrations.delete({ id });
    await navigate(LIST_PATH);
    return 'The integration is deleted.';
  }

  const audience = [
    targetIds.length > 0 && amount(targetIds.length, 'chosen target'),
    targetTags.length > 0 && `those tagged ${targetTags.join(', ')}`,
  ];
  return (
    <>
      <div className="toolbar">
        <Link className="button" data-look="quiet" to={LIST_PATH} aria-label="All integrations">
          <ArrowLeft />
        </Link>
        <h2>{name}</h2>
        <IntegrationStatus {...integration} />
        <div className="row push">
          <ActionButton icon={Send} needs="manage" act={test}>
            Send a test
          </ActionButton>
          <DialogButton
            icon={Pencil}
            needs="manage"
            disabled={!provider}
            dialog={(close) =>
              provider && <IntegrationDialog provider={provider} integration={integration} onClose={close} />
            }
          >
            Edit
          </DialogButton>
          <Menu icon={Ellipsis} label="Manage the integration" needs="manage">
            <ActionButton
              icon={enabled ? Pause : Play}
              act={() => api.integrations.update({ id, enabled: !enabled })}
            >
              {enabled ? 'Disable, and drop what waits' : 'Enable'}
            </ActionButton>
            <ConfirmButton
              look="danger"
              icon={Trash2}
              text="Delete"
              question={`Delete ${name}?`}
              act={remove}
            >
              Its credentials go with it, and so does whatever was waiting to be sent.
            </ConfirmButton>
          </Menu>
        </div>
      </div>
      <Body>
        <PartFailure query={query} what="Its provider" />
        {disabledReason && <Callout tone="bad">Sortie disabled it. {disabledReason}</Callout>}
        <Facts
          isStrip
          facts={{
            Provider: provider?.name,
            Events: <code>{integration.enabledEvents.join(', ')}</code>,
            'Least severity': inWords(integration.minimumSeverity),
            Targets: audience.filter(Boolean).join(', and ') || 'All',
          }}
        />
        <DeliveryLog integration={integration} />
      </Body>
    </>
  );
}
