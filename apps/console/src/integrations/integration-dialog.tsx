import type { Integration, ProviderDescriptor } from '@sortie/contracts';
import { SEVERITIES } from '@sortie/domain';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { api } from '../api/client';
import { toOptions, useTargets } from '../targets/use-targets';
import { type Closable, FormDialog } from '../ui/dialog';
import { ChecksField, FieldRow, SelectField, TextField } from '../ui/fields';
import type { FormValues } from '../ui/form-values';
import { SEVERITY_OPTIONS } from '../ui/severity';
import { Loaded } from '../ui/states';
import { changesOf } from '../ui/use-edit';
import { ProviderControl } from './provider-fields';
import { isWriteOnly, readPart } from './provider-values';

interface Props extends Closable {
  provider: ProviderDescriptor;
  integration?: Integration;
}

const USUAL_EVENTS = ['finding.critical', 'finding.high', 'scan.failed'];

/** Built from the provider's descriptor, so a new provider needs nothing here. */
const eventsOf = ({ supportedEvents, furtherEvents }: ProviderDescriptor) => [
  ...supportedEvents,
  ...furtherEvents,
];

export function IntegrationDialog({ provider, onClose, ...props }: Props) {
  const [integration] = useState(props.integration);
  const navigate = useNavigate();
  const targets = useTargets();

  async function save(values: FormValues): Promise<string> {
    const isEdit = integration !== undefined;
    const settings = {
      name: values.text('name'),
      credentials: readPart(values, 'credentials', provider.credentialFields, isEdit),
      config: readPart(values, 'config', provider.configFields, isEdit),
      enabledEvents: values.someOf('enabledEvents', eventsOf(provider)),
      minimumSeverity: values.oneOf('minimumSeverity', SEVERITIES),
      targetIds: values.changedChecks('targetIds', integration?.targetIds),
      targetTags: values.changedList('targetTags', integration?.targetTags),
    };
    if (integration) {
      // A write-only field is stored though the API does not show it, so removing it is a change.
      const unseen = provider.configFields
        .filter((field) => isWriteOnly('config', field))
        .map(({ name }) => [name, true] as const);
      const config = changesOf({ ...integration.config, ...Object.fromEntries(unseen) }, settings.config);
      await api.integrations.update({ id: integration.id, ...changesOf(integration, settings), config });
      return 'The integration is saved.';
    }
    const { id } = await api.integrations.create({ provider: provider.id, ...settings });
    await navigate(`/settings/integrations/${id}`);
    return 'The integration is added. Send a test to check it.';
  }

  return (
    <FormDialog
      title={integration ? `Edit ${integration.name}` : `Add ${provider.name}`}
      submitLabel="Save"
      isBlocked={!targets.data}
      onSubmit={save}
      onClose={onClose}
    >
      <p className="muted">{provider.description}</p>
      <TextField name="name" label="Name" defaultValue={integration?.name ?? provider.name} required />
      {provider.credentialFields.map((field) => (
        <ProviderControl key={field.name} part="credentials" field={field} integration={integration} />
      ))}
      {provider.configFields.map((field) => (
        <ProviderControl key={field.name} part="config" field={field} integration={integration} />
      ))}
      <ChecksField
        name="enabledEvents"
        label="Events"
        options={eventsOf(provider).map((value) => ({ value, label: <code>{value}</code> }))}
        chosen={integration?.enabledEvents ?? USUAL_EVENTS}
      />
      <FieldRow>
        <SelectField
          name="minimumSeverity"
          label="Least severity to send"
          options={SEVERITY_OPTIONS}
          defaultValue={integration?.minimumSeverity ?? 'info'}
        />
        <TextField
          name="targetTags"
          label="Targets with these tags"
          hint="With commas between them."
          defaultValue={integration?.targetTags.join(', ')}
        />
      </FieldRow>
      <Loaded query={targets}>
        {(all) => (
          <ChecksField
            name="targetIds"
            label="And these targets"
            hint="With no tag and no target, it hears of every target."
            options={withDeleted(toOptions(all), integration?.targetIds ?? [])}
            chosen={integration?.targetIds ?? []}
          />
        )}
      </Loaded>
    </FormDialog>
  );
}

/** Dropping a deleted target unasked could empty the list, and so widen it to every target. */
const withDeleted = (options: ReturnType<typeof toOptions>, chosenIds: string[]) => [
  ...options,
  ...chosenIds
    .filter((id) => !options.some(({ value }) => value === id))
    .map((value) => ({ value, label: 'A deleted target' })),
];
