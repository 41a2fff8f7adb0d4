import { type Target, TARGET_KINDS, type TargetDetail } from '@sortie/contracts';
import { toPlainLine } from '@sortie/domain';
import type { Client } from '@sortie/sdk';
import { ApiCommand, type ApiFlags, listingGroup } from '../api/api-command.js';
import { pickRunner } from '../api/find-by-name.js';
import { allTargets, findTarget } from '../api/find-target.js';
import { UsageError } from '../exit-error.js';
import { choiceOption, option } from '../input/options.js';
import { clearOption, type TargetFlags, targetOptions, toTargetChanges } from '../input/target-flags.js';
import { hasAnyValue } from '../input/values.js';
import { formatTarget } from '../output/format-target.js';
import { formatTable } from '../output/table.js';
import { report } from '../output/terminal.js';

const onTarget = (name: string, description: string) =>
  new ApiCommand(name, description).argument('<target>', 'its id, URL or name');

const COLUMNS: Record<string, (target: Target) => string> = {
  ID: ({ id }) => id,
  URL: ({ kind, domain, scanUrl, archived }) =>
    (kind === 'web' ? scanUrl : `${domain} (${kind})`) + (archived ? ' (archived)' : ''),
  NETWORK: ({ kind, network }) => (kind === 'web' ? network : ''),
  TAGS: ({ tags }) => tags.join(', '),
};

export const targetsCommand = () =>
  listingGroup('targets', 'list, add and change the apps that may be scanned', (name) =>
    new ApiCommand(name, 'list targets, newest first').callsApi(list),
  ).addCommands([
    new ApiCommand('add', 'register an app that you may test, or a repository or image to import into')
      .argument('<url>', 'a host or URL, such as localhost:3000; with another --kind, a name')
      .addOptions([
        choiceOption('--kind <kind>', 'web unless set; the others have nothing to scan', TARGET_KINDS),
        ...targetOptions(),
      ])
      .callsApi(async (client, flags, url: string) => {
        const { target } = await client.targets.create({
          kind: flags.kind,
          domain: url,
          ...toTargetChanges(flags),
          runnerIds: await pinsOf(client, flags),
        });
        await reportTarget(client, flags, target);
      }),
    onTarget('show', 'show a target and its rules')
      .alias('view')
      .callsApi(async (client, flags, name: string) => {
        const { id } = await findTarget(client, name);
        const { target } = await client.targets.get({ id });
        await reportTarget(client, flags, target);
      }),
    onTarget('update', 'change a target or its rules; a list replaces the old one')
      .addOptions([
        ...targetOptions(),
        clearOption(),
        option('--scan-url <url>', 'its URL, which is fixed once it has scans'),
        option('--archive', 'archive it'),
        option('--no-archive', 'bring it back from the archive'),
      ])
      .callsApi(async (client, flags, name: string) => {
        const { id, rules } = await findTarget(client, name);
        const changes = {
          ...toTargetChanges(flags, rules),
          runnerIds: await pinsOf(client, flags),
          scanUrl: flags.scanUrl,
          archived: flags.archive,
        };
        if (!hasAnyValue(changes))
          throw new UsageError('Say what to change. `sortie targets update --help` lists it all.');

        const { target } = await client.targets.update({ id, ...changes, basedOn: { rules } });
        await reportTarget(client, flags, target);
      }),
    onTarget('remove', 'delete a target that has no scans').callsApi(async (client, flags, name: string) => {
      const { id, scanUrl } = await findTarget(client, name);
      await client.targets.delete({ id });
      report(flags, { id }, () => toPlainLine(`Removed ${scanUrl}`));
    }),
  ]);

async function list(client: Client, flags: ApiFlags): Promise<void> {
  const targets = await allTargets(client);
  const ifEmpty = 'No targets. Add one with `sortie targets add URL`.';
  report(flags, { targets }, (style) => formatTable(targets, COLUMNS, style, ifEmpty));
}

async function pinsOf(client: Client, { runner: names, clear }: TargetFlags): Promise<string[] | undefined> {
  if (!names) return clear?.includes('runner') ? [] : undefined;
  const { runners } = await client.runners.list();
  return names.map((name) => pickRunner(runners, name).id);
}

async function reportTarget(client: Client, flags: ApiFlags, target: TargetDetail): Promise<void> {
  const runners = target.runnerIds.length > 0 && !flags.json ? (await client.runners.list()).runners : [];
  const pinned = runners.filter(({ id }) => target.runnerIds.includes(id));
  report(flags, { target }, (style) => formatTarget(target, pinned, style));
}
