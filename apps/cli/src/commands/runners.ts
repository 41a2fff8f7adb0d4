import type { Runner } from '@sortie/contracts';
import { asDay, asMinute, toPlainLine } from '@sortie/domain';
import type { Client } from '@sortie/sdk';
import { ApiCommand, type ApiFlags, listingGroup } from '../api/api-command.js';
import { option } from '../input/options.js';
import { formatTable } from '../output/table.js';
import { note, report } from '../output/terminal.js';
import { manageRunnerCommands, noteTokenExpiry } from './manage-runners.js';

const COLUMNS: Record<string, (runner: Runner) => string> = {
  NAME: ({ name }) => name,
  STATUS: ({ status, drainingSince }) =>
    status === 'offline' && drainingSince ? 'offline, drained' : status,
  NETWORK: ({ network }) => network,
  SCANS: ({ currentJobs, configuredConcurrency }) => `${currentJobs} of ${configuredConcurrency}`,
  VERSION: ({ version }) => version,
  'LAST SEEN': ({ lastHeartbeatAt }) => asMinute(lastHeartbeatAt),
  EXPIRES: ({ tokenExpiresAt }) => (tokenExpiresAt ? asDay(tokenExpiresAt) : 'never'),
};

export const runnersCommand = () =>
  listingGroup('runners', 'list, enrol, drain and revoke runners', (name) =>
    new ApiCommand(name, 'list runners').callsApi(list),
  ).addCommands([
    new ApiCommand('token', 'create a token that enrols one runner')
      .addOptions([
        option('--name <name>', 'what to call the runner'),
        option('--network <name>', 'the network whose targets it scans'),
      ])
      .callsApi(async (client, flags) => {
        const enrollment = await client.runners.createEnrollmentToken({
          name: flags.name,
          network: flags.network,
        });
        // The token is alone on standard output, for `$(…)` to take.
        report(flags, enrollment, () => toPlainLine(enrollment.token));
        note(
          `It enrols one runner in the network "${enrollment.network}", until ${asMinute(enrollment.expiresAt)}. ` +
            "On the runner's machine, give it to `sortie runner enroll`.",
        );
        noteTokenExpiry(enrollment.runnerTokenExpiresAt);
      }),
    ...manageRunnerCommands(),
  ]);

async function list(client: Client, flags: ApiFlags): Promise<void> {
  const { runners, readiness } = await client.runners.list();
  const ifEmpty = 'No runners. `sortie runners token` enrols one.';
  report(flags, { runners, readiness }, (style) => formatTable(runners, COLUMNS, style, ifEmpty));
}
