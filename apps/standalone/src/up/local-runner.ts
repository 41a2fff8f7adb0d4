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
  /** After a rotation it stays the same runner, so that targets which are pinned to it still get scanned. */
  async function renewAndStart(): Promise<RunnerHandle> {
    const id = folder.state.runnerId;
    const rotated = id ? await client.runners.rotateToken({ id }).catch(ignoreStatus(404, 409)) : undefined;
    const { runner, token } = rotated ?? (await enroll());
    folder.remember({ runnerId: runner.id, runnerToken: token });
    return startRunner({ ...options, token });
  }

  async function enroll() {
    const enrollment = await client.runners.createEnrollmentToken({ name: 'local' });
    return enrollRunner({ ...options, enrollmentToken: enrollment.token });
  }

  const token = folder.state.runnerToken;
  const resumed = token ? await startRunner({ ...options, token }).catch(ignoreStatus(401)) : undefined;
  const runner = resumed ?? (await renewAndStart());
  runner.done.catch((error: unknown) => say(`The local runner has stopped. ${messageOf(error)}`));
  return runner;
}
