import { messageOf } from '@sortie/domain';
import { enrollRunner, type RunnerHandle, type RunnerOptions, startRunner } from '@sortie/runner';
import type { Client } from '@sortie/sdk';
import type { DataFolder } from './data-folder.js';
import { ignoreStatus } from './local-account.js';
import { say } from './output.js';

/** Enrols through the public API, like every other runner, and keeps its token so that it is one runner across starts. */
export async function startLocalRunner(
  client: Client,
  folder: DataFolder,
  options: Omit<RunnerOptions, 'token'>,
) {
  async function enrollAndStart(): Promise<RunnerHandle> {
    const enrollment = await client.runners.createEnrollmentToken({ name: 'local' });
    const { token } = await enrollRunner({ ...options, enrollmentToken: enrollment.token });
    folder.remember({ runnerToken: token });
    return startRunner({ ...options, token });
  }

  const token = folder.state.runnerToken;
  const resumed = token ? await startRunner({ ...options, token }).catch(ignoreStatus(401)) : undefined;
  const runner = resumed ?? (await enrollAndStart());
  runner.done.catch((error: unknown) => say(`The local runner has stopped. ${messageOf(error)}`));
  return runner;
}
