import {
  type Integration,
  type IntegrationEvent,
  integrationEvent,
  type ProviderDescriptor,
  providerId,
} from '@sortie/contracts';
import { SEVERITIES, type Severity, toPlainLine } from '@sortie/domain';
import type { Client } from '@sortie/sdk';
import { Option } from 'commander';
import { ApiCommand, type ApiFlags, listingGroup } from '../api/api-command.js';
import { findIntegration } from '../api/find-by-name.js';
import { findTarget } from '../api/find-target.js';
import { UsageError } from '../exit-error.js';
import {
  askForCredentials,
  type FieldFlags,
  fieldOptions,
  toFieldValues,
  unsetOption,
} from '../input/provider-fields.js';
import { choiceOption, choicesOption, hasAnyValue, listOf, oneOf, repeated } from '../input/values.js';
import { formatIntegration, formatIntegrations, formatProviders } from '../output/format-integration.js';
import { note, report } from '../output/terminal.js';
import { deliveryCommands, INTEGRATION } from './deliveries.js';

interface Flags extends ApiFlags, FieldFlags {
  name?: string;
  event?: IntegrationEvent[];
  minSeverity?: Severity;
  target?: string[];
  tag?: string[];
  allTargets?: true;
}

const ADD_HELP = `
In a terminal, it asks for the required credentials that are left out.

Examples:
  sortie integrations add chat --event finding.critical,scan.failed
  sortie integrations add email --set recipients=sec@acme.example --set digestMode=true
  sortie integrations add webhook --set url=https://siem.example/in --set-env secret=HOOK_SECRET`;

const settingOptions = () => [
  new Option('--name <name>', 'what to call it'),
  ...fieldOptions(),
  choicesOption('--event <list>', 'what to send', integrationEvent.options),
  choiceOption('--min-severity <severity>', 'send no finding below this', SEVERITIES),
  new Option('--target <target>', 'only for this target, by id or URL').argParser(repeated(String)),
  new Option('--tag <list>', 'only for targets with one of these tags').argParser(listOf(String)),
];

export function integrationsCommand() {
  const about = (name: string, description: string) =>
    new ApiCommand(name).description(description).argument(...INTEGRATION);
  const commands = [
    new ApiCommand('providers')
      .description('list the providers, with their fields and events')
      .callsApi(providers),
    new ApiCommand('add')
      .description("add an integration, for all of its provider's events unless --event says otherwise")
      .argument('<provider>', providerId.options.join(', '), oneOf(providerId.options))
      .addOptions(settingOptions())
      .addHelpText('after', ADD_HELP)
      .callsApi(add),
    about('show', 'show an integration').alias('view').callsApi(show),
    about('update', 'change an integration; a list replaces the old one')
      .addOptions([
        ...settingOptions(),
        unsetOption(),
        new Option('--all-targets', 'drop its limit to targets and tags').conflicts(['target', 'tag']),
      ])
      .callsApi(update),
    about('enable', 'send what happens from now on').callsApi(switchTo(true)),
    about('disable', 'stop sending, and drop what is waiting').callsApi(switchTo(false)),
    about('remove', 'delete an integration and its credentials').callsApi(remove),
    ...deliveryCommands(),
  ];

  const group = listingGroup(
    'integrations',
    'send events to chat, webhooks, Jira, PagerDuty and email',
    (name) => new ApiCommand(name).description('list integrations, newest first').callsApi(list),
  );
  for (const command of commands) group.addCommand(command);
  return group;
}

async function list(client: Client, flags: ApiFlags): Promise<void> {
  const { data: integrations } = await client.integrations.list();
  report(flags, { integrations }, (style) => formatIntegrations(integrations, style));
}

async function providers(client: Client, flags: ApiFlags): Promise<void> {
  const reply = await client.integrations.listProviders();
  report(flags, reply, (style) => formatProviders(reply.providers, style));
}

async function add(client: Client, flags: Flags, id: string): Promise<void> {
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
}

async function show(client: Client, flags: ApiFlags, name: string): Promise<void> {
  reportIntegration(flags, await findIntegration(client, name));
}

async function update(client: Client, flags: Flags, name: string): Promise<void> {
  const { id, provider } = await findIntegration(client, name);
  const changes = await toChanges(client, await findProvider(client, provider), flags);
  if (!hasAnyValue(changes))
    throw new UsageError('Say what to change. `sortie integrations update --help` lists it all.');
  reportIntegration(flags, await client.integrations.update({ id, ...changes }));
}

const switchTo = (enabled: boolean) => async (client: Client, flags: ApiFlags, name: string) => {
  const { id } = await findIntegration(client, name);
  reportIntegration(flags, await client.integrations.update({ id, enabled }));
};

async function remove(client: Client, flags: ApiFlags, typed: string): Promise<void> {
  const { id, name } = await findIntegration(client, typed);
  await client.integrations.delete({ id });
  report(flags, { id }, () =>
    toPlainLine(`Removed ${name}. For 30 days, \`sortie integrations logs ${id}\` shows its log.`),
  );
}

async function findProvider(client: Client, id: string): Promise<ProviderDescriptor> {
  const provider = (await client.integrations.listProviders()).providers.find((each) => each.id === id);
  if (!provider) throw new UsageError(`The server has no ${id} provider.`);
  return provider;
}

async function toChanges(client: Client, provider: ProviderDescriptor, flags: Flags) {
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
