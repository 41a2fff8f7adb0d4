import { type Integration, integrationEvent, type ProviderDescriptor, providerId } from '@sortie/contracts';
import { SEVERITIES, toPlainLine } from '@sortie/domain';
import type { Client } from '@sortie/sdk';
import { ApiCommand, type ApiFlags, listingGroup } from '../api/api-command.js';
import { findIntegration } from '../api/find-by-name.js';
import { findTarget } from '../api/find-target.js';
import { UsageError } from '../exit-error.js';
import { choiceOption, choicesOption, type FlagsOf, option } from '../input/options.js';
import { askForCredentials, fieldOptions, toFieldValues, unsetOption } from '../input/provider-fields.js';
import { hasAnyValue, listOf, oneOf, repeated } from '../input/values.js';
import { formatIntegration, formatIntegrations, formatProviders } from '../output/format-integration.js';
import { note, report } from '../output/terminal.js';
import { deliveryCommands, integrationCommand } from './deliveries.js';

const ADD_HELP = `
In a terminal, it asks for the required credentials that are left out.

Examples:
  sortie integrations add chat --event finding.critical,scan.failed
  sortie integrations add email --set recipients=sec@acme.example --set digestMode=true
  sortie integrations add webhook --set url=https://siem.example/in --set-env secret=HOOK_SECRET`;

const settingOptions = () => [
  option('--name <name>', 'what to call it'),
  ...fieldOptions(),
  choicesOption('--event <list>', 'what to send', integrationEvent.options),
  choiceOption('--min-severity <severity>', 'send no finding below this', SEVERITIES),
  option('--target <target>', 'only for this target, by id or URL', repeated(String)),
  option('--tag <list>', 'only for targets with one of these tags', listOf(String)),
];

const updateOptions = () => [
  ...settingOptions(),
  unsetOption(),
  option('--all-targets', 'drop its limit to targets and tags').conflicts(['target', 'tag']),
];

export const integrationsCommand = () =>
  listingGroup('integrations', 'send events to chat, webhooks, Jira, PagerDuty and email', (name) =>
    new ApiCommand(name, 'list integrations, newest first').callsApi(list),
  ).addCommands([
    new ApiCommand('providers', 'list the providers, with their fields and events').callsApi(
      async (client, flags) => {
        const reply = await client.integrations.listProviders();
        report(flags, reply, (style) => formatProviders(reply.providers, style));
      },
    ),
    new ApiCommand(
      'add',
      "add an integration, for all of its provider's events unless --event says otherwise",
    )
      .argument('<provider>', providerId.options.join(', '), oneOf(providerId.options))
      .addOptions(settingOptions())
      .addHelpText('after', ADD_HELP)
      .callsApi(async (client, flags, id: string) => {
        const provider = await findProvider(client, id);
        const changes = await toChanges(client, provider, flags);
        const integration = await client.integrations.create({
          ...changes,
          provider: provider.id,
          name: flags.name ?? provider.id,
          enabledEvents: flags.event ?? provider.supportedEvents,
          credentials: await askForCredentials(provider, changes.credentials),
        });
        reportIntegration(flags, integration);
        note(`Try it with \`sortie integrations test ${integration.id}\`.`);
      }),
    integrationCommand('show', 'show an integration')
      .alias('view')
      .callsApi(async (client, flags, name: string) => {
        reportIntegration(flags, await findIntegration(client, name));
      }),
    integrationCommand('update', 'change an integration; a list replaces the old one')
      .addOptions(updateOptions())
      .callsApi(async (client, flags, name: string) => {
        const { id, provider } = await findIntegration(client, name);
        const changes = await toChanges(client, await findProvider(client, provider), flags);
        if (!hasAnyValue(changes))
          throw new UsageError('Say what to change. `sortie integrations update --help` lists it all.');
        reportIntegration(flags, await client.integrations.update({ id, ...changes }));
      }),
    integrationCommand('enable', 'send what happens from now on').callsApi(switchTo(true)),
    integrationCommand('disable', 'stop sending, and drop what is waiting').callsApi(switchTo(false)),
    integrationCommand('remove', 'delete an integration and its credentials').callsApi(
      async (client, flags, typed: string) => {
        const { id, name } = await findIntegration(client, typed);
        await client.integrations.delete({ id });
        report(flags, { id }, () =>
          toPlainLine(`Removed ${name}. For 30 days, \`sortie integrations logs ${id}\` shows its log.`),
        );
      },
    ),
    ...deliveryCommands(),
  ]);

async function list(client: Client, flags: ApiFlags): Promise<void> {
  const { data: integrations } = await client.integrations.list();
  report(flags, { integrations }, (style) => formatIntegrations(integrations, style));
}

const switchTo = (enabled: boolean) => async (client: Client, flags: ApiFlags, name: string) => {
  const { id } = await findIntegration(client, name);
  reportIntegration(flags, await client.integrations.update({ id, enabled }));
};

async function findProvider(client: Client, id: string): Promise<ProviderDescriptor> {
  const provider = (await client.integrations.listProviders()).providers.find((each) => each.id === id);
  if (!provider) throw new UsageError(`The server has no ${id} provider.`);
  return provider;
}

async function toChanges(
  client: Client,
  provider: ProviderDescriptor,
  flags: FlagsOf<ReturnType<typeof updateOptions>>,
) {
  const targets = flags.target && (await Promise.all(flags.target.map((name) => findTarget(client, name))));
  return {
    ...toFieldValues(provider, flags),
    name: flags.name,
    enabledEvents: flags.event,
    minimumSeverity: flags.minSeverity,
    targetIds: flags.allTargets ? [] : targets?.map(({ id }) => id),
    targetTags: flags.allTargets ? [] : flags.tag,
  };
}

const reportIntegration = (flags: ApiFlags, integration: Integration): void =>
  report(flags, { integration }, (style) => formatIntegration(integration, style));
