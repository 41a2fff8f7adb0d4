import type { Runner } from '@sortie/contracts';
import { asDay, asMinute, toPlainLine } from '@sortie/domain';
import type { Client } from '@sortie/sdk';
import { ApiCommand, type ApiFlags, listingGroup } from '../api/api-command.js';
import { formatTable } from '../output/table.js';
import { note, report } from '../output/terminal.js';
import { manageRunnerCommands, noteTokenExpiry } from './manage-runners.js';

interface TokenFlags extends ApiFlags {
  name?: string;
  network?: string;
}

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

export const runnersCommand = () => {
  const group = listingGroup('runners', 'list, enrol, drain and revoke runners', (name) =>
    new ApiCommand(name).description('list runners').callsApi(list),
  ).addCommand(
    new ApiCommand('token')
      .description('create a token that enrols one runner')
      .option('--name <name>', 'what to call the runner')
      .option('--network <name>', 'the network whose targets it scans')
      .callsApi(createToken),
  );
  for (const command of manageRunnerCommands()) group.addCommand(command);
  return group;
};

async function list(client: Client, flags: ApiFlags): Promise<void> {
  const { runners, readiness } = await client.runners.list();
  report(flags, { runners, readiness }, (style) =>
    runners.length > 0
      ? formatTable(runners, COLUMNS, style)
      : 'No runners. `sortie runners token` enrols one.',
  );
}

/** The token is alone on standard output, for `$(…)` to take. */
async function createToken(client: Client, flags: TokenFlags): Promise<void> {
  const enrollment = await client.runners.createEnrollmentToken({ name: flags.name, network: flags.network });
  report(flags, enrollment, () => toPlainLine(enrollment.token));
  note(
    `It enrols one runner in the network "${enrollment.network}", until ${asMinute(enrollment.expiresAt)}. ` +
      "On the runner's machine, give it to `sortie runner enroll`.",
  );
  noteTokenExpiry(enrollment.runnerTokenExpiresAt);
}
