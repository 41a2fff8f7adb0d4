import { resolve } from 'node:path';
import { messageOf } from '@sortie/domain';
import { makeWorkDirectory } from '../engines/files.js';
import type { Engines } from '../engines/engines.js';
import { preflightFailed } from '../jobs/job-ending.js';
import { ContainerClient } from './container-client.js';
import { allowedImage } from './images.js';
import { runArguments, type RunSettings } from './run-arguments.js';

export function containerEngines(settings: RunSettings, runnerToken: string): Engines {
  const { command, allowedImages, memoryMib } = settings;
  const client = new ContainerClient(command, runnerToken);

  return {
    check: () => client.list(),

    async describe(pinned) {
      const image = allowedImage(pinned, allowedImages);
      return `${image} is allowed, and ${(await client.hasImage(image)) ? 'is here' : 'will be pulled by its first scan'}.`;
    },

    async removeOrphans(isAlive) {
      const removed: string[] = [];
      for (const { name, ownerId } of await client.list()) {
        if (await isAlive(ownerId)) continue;
        await client.remove(name);
        removed.push(name);
      }
      return removed;
    },

    async prepare(pinned, { ownerId, isLoopbackTarget, onFetch, signal }) {
      const image = allowedImage(pinned, allowedImages);
      if (!(await client.hasImage(image, signal))) {
        await onFetch();
        await client.pull(image, signal).catch((error: unknown) => {
          throw preflightFailed(
            `The engine's image, ${image}, could not be pulled (${messageOf(error)}). Check the digest, and the runner's access to the registry.`,
          );
        });
      }

      const name = ContainerClient.newName(ownerId);
      const { NODE_EXTRA_CA_CERTS: caFile } = process.env;
      const run = { image, name, label: client.label, isLoopbackTarget, caFile: caFile && resolve(caFile) };
      const work = await makeWorkDirectory();
      return {
        command,
        args: runArguments(run, settings),
        directory: work.directory,
        env: client.env,
        cleanUp: [command, ...client.removalOf(name)],
        exitHints: {
          125: `${command} could not start its container`,
          137: `it was killed, most likely at its limit of ${memoryMib} MiB`,
        },
        // Killing the command leaves the container running.
        remove: () => client.remove(name).finally(work.remove),
      };
    },
  };
}
