import { asMinute, counted, toPlainLine } from '@sortie/domain';
import { ApiCommand } from '../api/api-command.js';
import { findRunner } from '../api/find-by-name.js';
import { note, report } from '../output/terminal.js';
import { readName } from '../settings.js';

const runnerCommand = (name: string, description: string) =>
  new ApiCommand(name, description).argument('<runner>', 'its name or id');

export const manageRunnerCommands = () => [
  runnerCommand('rename', 'rename a runner')
    .argument('<name>', 'its new name')
    .callsApi(async (client, flags, which: string, name: string) => {
      const before = await findRunner(client, which);
      const { runner } = await client.runners.update({ id: before.id, name: readName(name, 'The name') });
      report(flags, { runner }, () => toPlainLine(`Renamed ${before.name} to ${runner.name}`));
    }),
  runnerCommand('drain', 'let a runner finish its scans, and give it no more').callsApi(
    async (client, flags, which: string) => {
      const { id } = await findRunner(client, which);
      const { runner } = await client.runners.update({ id, draining: true });
      const left = `${counted(runner.currentJobs, 'scan')} to finish`;
      report(flags, { runner }, () => toPlainLine(`Draining ${runner.name}, which has ${left}`));
    },
  ),
  runnerCommand('resume', 'give a drained runner scans again').callsApi(
    async (client, flags, which: string) => {
      const { id } = await findRunner(client, which);
      const { runner } = await client.runners.update({ id, draining: false });
      const state = runner.status === 'draining' ? 'shutting down' : runner.status;
      report(flags, { runner }, () => toPlainLine(`Resumed ${runner.name}, which is ${state}`));
    },
  ),
  runnerCommand('revoke', 'shut a runner out for good; the scans that it is running fail').callsApi(
    async (client, flags, which: string) => {
      const { id } = await findRunner(client, which);
      const { runner } = await client.runners.revoke({ id });
      report(flags, { runner }, () => toPlainLine(`Revoked ${runner.name}`));
    },
  ),
  runnerCommand('rotate-token', "replace a runner's token; the old one stops at once").callsApi(
    async (client, flags, which: string) => {
      const { id } = await findRunner(client, which);
      const { runner, token } = await client.runners.rotateToken({ id });
      // The token is alone on standard output, for `$(…)` or a secret store to take.
      report(flags, { runner, token }, () => toPlainLine(token));
      note(`It is shown only this once. Start ${runner.name} again with it in SVC_RUNNER_TOKEN.`);
      noteTokenExpiry(runner.tokenExpiresAt);
    },
  ),
];

export function noteTokenExpiry(expiresAt: string | null): void {
  if (expiresAt) note(`The runner's token expires with your key, at ${asMinute(expiresAt)}.`);
}
